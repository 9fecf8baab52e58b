/** Writes an ActionScript 3 movie's classes, each as TypeScript and as ActionScript, and finds what they lack. */
import type { SwfClasses, SwfMovie } from '../../swf/read';
import { type ClassTranslation, translateClasses } from '../../translator/classes';
import { UniqueStems, safeStem } from './names';
import type { ScriptListing, WrittenScripts } from './script-files';
import type { Files } from './symbol-files';

/** Something for the report. */
export interface ClassFinding {
  readonly kind: 'missing' | 'gap' | 'unported' | 'wrapper' | 'damage';
  readonly place: string;
}

/** Code that came with Flash's tools, or that many authors took as it was. */
const LIBRARY =
  /^(fl|mx|spark|flashx|adobe|com\.adobe|com\.greensock|gs|caurina|mochi|Box2D|nape|org\.flixel|net\.flashpunk|org\.papervision3d|away3d|Playtomic|com\.newgrounds|CPMStar)(\.|$)/;
const MOST_FOLDERS = 8;

/** What is left out on purpose, by the classes that belong to it. */
const UNPORTED: readonly (readonly [string, RegExp])[] = [
  ['Stage3D', /^flash\.(display3D\.|display\.Stage(3D|\.stage3Ds))/],
  ['Alchemy', /^(cmodule|avm2\.intrinsics)\.|\.domainMemory$/],
  ['Pixel Bender', /^flash\.\w+\.Shader/],
  ['The Text Layout Framework', /^(flash\.text\.engine|flashx\.textLayout|fl\.text)\./],
  ['Flex', /^(mx\.managers\.SystemManager|mx\.core\.(Application|UIComponent)|spark\..*)$/],
  ['AIR', /^(air|flash\.(filesystem|desktop|data|html))\.|\.Native[A-Z]/],
  ['Sockets', /^flash\.net\.\w*Socket$/],
  ['Video', /^(flash\.(media\.(Video|StageVideo|Camera)|net\.Net(Stream|Connection))|fl\.video\.)/],
];

function moduleNamer(): (packageName: string, localName: string) => string {
  const folders = new Map<string, { stems: UniqueStems; inner: Map<string, string> }>();
  const folderAt = (path: string): { stems: UniqueStems; inner: Map<string, string> } => {
    const folder = folders.get(path) ?? {
      stems: new UniqueStems(),
      inner: new Map<string, string>(),
    };
    folders.set(path, folder);
    return folder;
  };
  for (const own of ['index', 'definitions']) folderAt('classes').stems.claim(own);
  folderAt('library').stems.claim('symbols');
  return (packageName, localName) => {
    let path = LIBRARY.test(packageName) ? 'library' : 'classes';
    for (const part of packageName.split('.').filter(Boolean).slice(0, MOST_FOLDERS)) {
      const { stems, inner } = folderAt(path);
      // A folder is told from a class by its ending, and has no `~` to fear from one.
      if (!inner.has(part))
        inner.set(part, stems.claim(`${safeStem(part) || 'package'}/`).replace('/', ''));
      path += `/${inner.get(part)}`;
    }
    return `${path}/${folderAt(path).stems.claim(safeStem(localName) || 'Class')}`;
  };
}

/** A protector or a portal's wrapper keeps the real movie as data, and loads that. */
function wrapperIn({ stage, body }: SwfMovie, { texts }: ClassTranslation): ClassFinding[] {
  const sizeOf = ({ source }: { source: string }): number => (source.length * 3) / 4;
  const inner = stage.binaries?.find((binary) => sizeOf(binary) > body.length / 2);
  return inner && texts.has('loadBytes') ? [{ kind: 'wrapper', place: inner.name }] : [];
}

function findingsIn({ classes, damage }: ClassTranslation): ClassFinding[] {
  const unported = (name: string, where: string): ClassFinding | undefined => {
    const [topic] = UNPORTED.find(([, pattern]) => pattern.test(name)) ?? [];
    return topic ? { kind: 'unported', place: `${topic}: ${name}, in ${where}` } : undefined;
  };
  const uses = classes.flatMap(({ name: own, module, uses: all, flaws }) => {
    const where = `${module}.ts`;
    const named = all.map(
      ({ kind, name, detail }) =>
        unported(name, where) ?? {
          kind,
          place: `${where}: ${[name, detail].filter(Boolean).join(', which ')}`,
        },
    );
    const memory = flaws
      .filter(({ kind }) => kind === 'memory')
      .map(({ name }): ClassFinding => ({
        kind: 'unported',
        place: `Alchemy: ${name}, in ${where}`,
      }));
    return [
      ...named,
      ...memory,
      ...(/^(mx|spark)\./.test(own) ? [unported(own, where) ?? []].flat() : []),
    ];
  });
  return [
    ...damage.map((reason): ClassFinding => ({
      kind: 'damage',
      place: `A block of classes was left out, because ${reason}.`,
    })),
    ...uses,
  ];
}

export function writeClasses(
  movie: SwfMovie,
  { bytecode }: SwfClasses,
  files: Files,
  onProgress?: (done: number, total: number) => void,
): WrittenScripts {
  const translated = translateClasses(bytecode, { moduleOf: moduleNamer(), onProgress });
  for (const [path, text] of translated.files) files.set(path, text);
  const listings = new Map<string, ScriptListing>();
  for (const { name, module, actionScript } of translated.classes) {
    files.set(`${module}.as`, actionScript);
    listings.set(listings.has(name) ? module : name, {
      where: `class ${name}`,
      file: `${module}.ts`,
      actionScript,
    });
  }
  return {
    ...{ classes: [], names: [], assumptions: {}, zeros: [], builtIns: [], modules: [], gaps: [] },
    listings,
    bodyCount: translated.classes.reduce((sum, { bodyCount }) => sum + bodyCount, 0),
    flaws: translated.classes.flatMap(({ module, flaws }) =>
      flaws.flatMap(({ kind, name, reason }) =>
        kind === 'memory' ? [] : { kind, reason, where: `${name} in ${module}.ts` },
      ),
    ),
    ofClasses: {
      findings: [...wrapperIn(movie, translated), ...findingsIn(translated)],
      texts: translated.texts,
    },
  };
}
