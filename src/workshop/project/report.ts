/** Says what an import carried over, what it left out and where, and what to do about each. */
import type { LibraryEntry, Note } from '../../swf/read';
import { addTo } from '../../swf/read/tidy';
import type { ClassFinding } from './class-files';
import type { GapUse } from './gaps';
import type { WrittenPart } from './parts';
import type { ScriptFlaw } from './script-files';

export const REPORT_FILE = 'import-report.md';

/** One kind of thing that the project lacks, or that its owner should look at. */
export interface Finding {
  readonly title: string;
  readonly advice: string;
  readonly places: readonly string[];
  /** The places are the names of files. */
  readonly areFiles?: boolean;
}

export interface Report {
  readonly swfVersion: number;
  readonly encoding: string;
  /** Such as `12 clips`. */
  readonly carried: readonly string[];
  /** The files that the movie loads, by their paths from its folder. */
  readonly brought?: readonly string[];
  /** Scripts and the functions in them, and how many of those came back as ordinary code. */
  readonly functions: { readonly total: number; readonly structured: number };
  readonly leftOut: readonly Finding[];
  readonly warnings: readonly Finding[];
}

type Topic = Omit<Finding, 'places'> & { readonly isWarning?: boolean };

const NOTES: Record<Note['kind'], Topic> = {
  export: {
    title: 'Exports that scripts cannot attach',
    advice: 'If a script attaches one, put it inside a clip and export that.',
  },
  import: {
    title: 'Symbols from other SWF files',
    advice: 'Put those files beside the movie, and import again.',
  },
  sound: {
    title: 'Sounds in a format that browsers lack',
    advice: 'Extract and convert each with ffmpeg, and add it under assets/ and symbols/sounds/.',
  },
  video: {
    title: 'Video',
    advice: 'Extract and convert it with ffmpeg, and lay a video element over the stage.',
  },
  damage: {
    title: 'Damage in the file',
    advice: 'All that could be read was kept. If you have another copy of the movie, try that.',
    isWarning: true,
  },
  drawing: {
    title: 'Details of drawing that a canvas lacks',
    advice: 'The art is here, and may look a little different. Redraw it, if that shows.',
    isWarning: true,
  },
  encoding: {
    title: 'Text in an unknown code page',
    advice:
      'If the words look wrong, import again with --encoding, such as windows-1251 or shift_jis.',
    isWarning: true,
  },
};

const FLAWS: Record<ScriptFlaw['kind'], Topic> = {
  unreadable: {
    title: 'Functions that could not be decompiled',
    advice: 'Each is left empty, or in ActionScript 3 throws. Write it anew.',
  },
  garbled: {
    title: 'Names and text that a script has lost',
    advice:
      'The movie is damaged, or protected in a way that could not be undone. Each reads as undefined: put it back, or import an unprotected copy.',
  },
  dispatch: {
    title: 'Functions whose jumps became a switch in a loop',
    advice: 'They work as they did, but are hard to read. Rewrite one before you change it.',
    isWarning: true,
  },
  stack: {
    title: 'Functions that keep values on a stack of their own',
    advice: 'They work as they did, but are hard to read. Rewrite one before you change it.',
    isWarning: true,
  },
};

const GAPS: Record<GapUse['gap'], Topic> = {
  missing: {
    title: 'Built-ins that the runtime lacks',
    advice: 'Each is undefined here, so that using it does nothing. Write what you need of it.',
  },
  loading: {
    title: 'Files that scripts load',
    advice:
      'They find what is in files/ and stage/movies.ts, and nothing else. Add there any that the import could not know of.',
    isWarning: true,
  },
  data: {
    title: 'Requests to servers and other sites',
    advice:
      'They fail as they would offline, and the movie goes on. To answer them, give withFiles a function in src/port.ts.',
  },
  devices: {
    title: 'Sockets, streams and servers',
    advice: "They reach nothing. Use the browser's own, such as WebSocket.",
  },
  page: {
    title: 'Calls to the page or the projector',
    advice: 'They do nothing. Call your own code in their place.',
  },
  supplied: {
    title: "Calls to the page's functions",
    advice:
      'They reach only the `functions` and the `fscommand` that you give to `mountPort` in src/index.ts.',
    isWarning: true,
  },
  text: {
    title: 'Text that a field cannot show',
    advice:
      'Fields set one letter at a time from left to right, with no pictures. Lay HTML over the stage.',
  },
  links: {
    title: 'Links',
    advice:
      'Only http and https links open, and only on a click. See that they still lead somewhere.',
    isWarning: true,
  },
  otherMovies: {
    title: 'Messages between movies',
    advice:
      'They arrive within this movie and those that it loads. To reach another page, use a BroadcastChannel.',
    isWarning: true,
  },
  settings: {
    title: "Flash Player's own settings",
    advice: 'They change nothing in a page, and can most likely be deleted.',
    isWarning: true,
  },
};

const OF_CLASSES: Record<ClassFinding['kind'], Topic> = {
  wrapper: {
    title: 'A movie inside this one',
    advice:
      'This SWF only wraps another, which is most likely encrypted. Import an unprotected copy.',
  },
  unported: {
    title: 'Parts of Flash that are not ported',
    advice: "Code that needs one fails or does nothing. Write it anew on the browser's own.",
  },
  missing: {
    title: 'Classes and members that neither the movie nor the runtime has',
    advice:
      'Reaching one throws a ReferenceError. Write what you need of it, or take the line out.',
  },
  gap: {
    title: "Classes and members that do less than Flash's",
    advice: 'The code runs. See whether the difference matters to it.',
    isWarning: true,
  },
  damage: NOTES.damage,
};

const UNREADABLE: Topic = {
  title: 'Loaded SWFs that could not be read',
  advice: 'Loading one fails. If you have another copy, put it in its place and import again.',
};

const NOUNS: Readonly<Record<string, string>> = {
  graphic: 'shape',
  morph: 'shape tween',
  staticText: 'static text',
  textField: 'text field',
  bitmap: 'picture',
};

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;
}

/** `unreadable` says which of the SWFs that the movie loads are not among the parts, and why. */
export function reportOn(
  main: WrittenPart,
  loaded: readonly WrittenPart[],
  unreadable: readonly string[],
): Report {
  const parts = [main, ...loaded];
  const found = new Map<Topic, string[]>();
  for (const place of unreadable) addTo(found, UNREADABLE, place);
  for (const { path, movie, scripts } of parts) {
    const add = (topic: Topic, place: string): unknown =>
      addTo(found, topic, path === undefined ? place : `${path}, ${place}`);
    for (const { kind, where, message } of movie.notes) add(NOTES[kind], `${where}: ${message}`);
    for (const { kind, where, reason } of scripts.flaws)
      add(FLAWS[kind], reason ? `${where}: ${reason}` : where);
    for (const { kind, place } of scripts.ofClasses?.findings ?? []) add(OF_CLASSES[kind], place);
    for (const { gap, builtIn, where } of scripts.gaps) add(GAPS[gap], `${where}: ${builtIn}`);
  }
  const findings = (areWarnings: boolean): Finding[] =>
    [...found]
      .filter(([{ isWarning = false }]) => isWarning === areWarnings)
      .map(([{ title, advice }, places]) => ({ title, advice, places: places.map(visible) }));

  const kinds = new Map<string, LibraryEntry[]>();
  for (const { movie } of parts) {
    for (const entry of movie.library) {
      const kind = entry.type === 'symbol' ? entry.asset.kind : entry.type;
      if (entry.asset !== movie.stage.root) addTo(kinds, NOUNS[kind] ?? kind, entry);
    }
  }
  const sumOf = (count: (part: WrittenPart) => number): number =>
    parts.reduce((sum, part) => sum + count(part), 0);
  const total = sumOf(({ scripts }) => scripts.bodyCount);
  return {
    swfVersion: main.movie.stage.swfVersion ?? 1,
    encoding: main.movie.encoding,
    carried: [
      counted(
        sumOf(({ movie }) => movie.stage.root.frames),
        'frame',
      ),
      ...[...kinds.keys()].sort().map((noun) => counted(kinds.get(noun)?.length ?? 0, noun)),
      counted(
        sumOf(({ scripts }) => scripts.listings.size),
        main.movie.classes ? 'class' : 'script',
      ),
    ],
    functions: { total, structured: total - sumOf(({ scripts }) => scripts.flaws.length) },
    leftOut: findings(false),
    warnings: findings(true),
  };
}

/** A name from a SWF must not break a line, or send a terminal its commands. */
export function visible(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

/** Text that Markdown shows as it stands. */
export function inMarkdown(text: string): string {
  return visible(text).replace(/[\\`*_[\]<>&#|~!]|(?<=:)\/(?=\/)/g, '\\$&');
}

/** Nobody can then say what is missing. */
function isDamaged(warnings: readonly Finding[]): boolean {
  return warnings.some(({ title }) => title === NOTES.damage.title);
}

/** Why a title is not whole, in a few words each. */
export function shortfallsOf({ leftOut, warnings }: Report): string[] {
  const lacks = leftOut.map(({ title, places, areFiles }) =>
    areFiles ? `${title} (${firstOf(places, 3)})` : title,
  );
  return isDamaged(warnings) ? [NOTES.damage.title, ...lacks] : lacks;
}

function firstOf(names: readonly string[], most = 12): string {
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + more;
}

/** A few lines for a terminal. */
export function summaryOf(report: Report): string {
  const { swfVersion, carried, brought = [], leftOut, warnings } = report;
  const section = (heading: string, findings: readonly Finding[]): string[] =>
    findings.flatMap(({ title, advice, places, areFiles }) => [
      `${heading}: ${title} (${areFiles ? firstOf(places) : counted(places.length, 'place')})`,
      `  ${advice}`,
    ]);
  return [
    `Carried over from SWF ${swfVersion}: ${carried.join(', ')}.`,
    ...(brought.length > 0
      ? [`Brought ${counted(brought.length, 'file')}: ${firstOf(brought)}.`]
      : []),
    ...section('Left out', leftOut),
    ...(leftOut.length > 0 || isDamaged(warnings) ? [] : ['Nothing was left out.']),
    ...section('To look at', warnings),
  ].join('\n');
}

export function wholeReport(name: string, report: Report): string {
  const { swfVersion, encoding, carried, brought = [], functions, leftOut, warnings } = report;
  const bullets = (items: readonly string[]): string =>
    items.map((item) => `- ${inMarkdown(item)}`).join('\n');
  const section = (findings: readonly Finding[]): string[] =>
    findings.length === 0
      ? ['Nothing.']
      : findings.flatMap(({ title, advice, places }) => [`### ${title}`, advice, bullets(places)]);
  const paragraphs = [
    `# The import of ${inMarkdown(name)}`,
    `It is a SWF ${swfVersion} movie, and its text was read as ${inMarkdown(encoding)}.`,
    '## Carried over',
    bullets(carried),
    `Of ${functions.total} scripts and functions, ${functions.structured} came back with structured control flow.`,
    ...(brought.length > 0 ? ['## Files brought from beside the movie', bullets(brought)] : []),
    '## Left out',
    ...(leftOut.length === 0 && isDamaged(warnings)
      ? ['Whatever the damage took: see below.']
      : section(leftOut)),
    '## To look at',
    ...section(warnings),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
