/** Decompiles a movie's scripts, and writes each beside its symbol: as TypeScript, and as ActionScript. */
import {
  type SourceMovie,
  type SourceScript,
  type Translation,
  translateMovie,
} from '../../translator';
import { type Decompiled, type Flaw } from '../../translator/avm1/decompile';
import { printActionScript } from '../../translator/print/actionscript';
import { ACTIONSCRIPT, FLASH } from '../../translator/emit/layout';
import { Module } from '../../translator/print/module';
import { call, identifier, member, statement, typeNamed } from '../../translator/print/syntax';
import { quoted } from '../../translator/print/typescript';
import type { Script } from '../../translator/tree';
import { textOf, walk } from '../../translator/walk';
import type { ScriptOrigin, SwfMovie } from '../../swf/read';
import { addTo } from '../../swf/read/tidy';
import type { ClassFinding } from './class-files';
import { type GapUse, gapsUsedBy } from './gaps';
import type { Homes } from './names';
import type { Files } from './symbol-files';

export interface ScriptListing {
  /** In Flash's terms, such as `'hero', frame 3`. */
  readonly where: string;
  /** The file that exports it as a function, under its name. */
  readonly file: string;
  /** The functions and classes that it defines, each by its file and name. */
  readonly parts?: readonly (readonly [file: string, name: string])[];
  readonly actionScript: string;
}

export interface ScriptFlaw extends Omit<Flaw, 'body'> {
  readonly where: string;
}

export interface WrittenScripts extends Pick<
  Translation,
  'classes' | 'names' | 'assumptions' | 'zeros' | 'builtIns'
> {
  /** By name. */
  readonly listings: ReadonlyMap<string, ScriptListing>;
  /** Those that export nothing but scripts. */
  readonly modules: readonly string[];
  /** Scripts, and the functions in them. */
  readonly bodyCount: number;
  readonly flaws: readonly ScriptFlaw[];
  readonly gaps: readonly GapUse[];
  /** Those of ActionScript 3: what they lack, and every name and string in them. */
  readonly ofClasses?: {
    readonly findings: readonly ClassFinding[];
    readonly texts: ReadonlySet<string>;
  };
}

/** The one script that every frame runs which only stops. */
const STOP = { name: 'stop', where: 'any frame that only stops', module: 'stage/stop.scripts' };

/** What a SWF's translation must know of the rest of its title. */
export type Setting = Pick<
  SourceMovie,
  'others' | 'isLoaded' | 'hasData' | 'spellings' | 'onProgress'
>;

export function writeScripts(
  movie: SwfMovie,
  blocksByName: ReadonlyMap<string, readonly Decompiled[]>,
  homes: Homes,
  files: Files,
  setting: Setting,
): WrittenScripts {
  const all = [...movie.scripts.values()].map(({ name, origin }): SourceScript => ({
    name,
    origin,
    where: placeOf(origin),
    blocks: (blocksByName.get(name) ?? []).map(({ script }) => script),
    module: (homes.get(ownerOf(origin)) ?? homes.get(origin.symbol))?.module ?? '',
  }));
  const stops = new Set(all.filter(onlyStops));
  const scripts = all.filter((script) => !stops.has(script));
  const translated = translateMovie({
    version: movie.stage.swfVersion ?? 1,
    stage: movie.stage,
    scripts,
    ...setting,
  });
  for (const [path, text] of translated.files) files.set(path, text);

  const listings = new Map<string, ScriptListing>();
  const parts = new Map<SourceScript, [string, string][]>();
  for (const { script, module, name } of [...translated.classes, ...translated.functions])
    addTo(parts, script, [`${module}.ts`, name]);
  const originals = new Map<string, string[]>();
  const flaws: ScriptFlaw[] = [];
  for (const script of scripts) {
    const { name, where, blocks } = script;
    const module = translated.homes.get(script) ?? '';
    const actionScript = blocks.map(printActionScript).join('');
    listings.set(name, { where, file: `${module}.ts`, parts: parts.get(script), actionScript });
    addTo(
      originals,
      module.endsWith('.scripts') ? script.module : module,
      `// ${name}: ${where}\n${actionScript}`,
    );
    for (const decompiled of blocksByName.get(name) ?? [])
      flaws.push(...flawsOf(decompiled, `${name} in ${module}.ts`));
  }
  for (const [module, texts] of originals) files.set(`${module}.as`, texts.join('\n'));
  const modules = [...new Set(translated.homes.values())].filter((module) =>
    module.endsWith('.scripts'),
  );
  if (stops.size > 0) {
    shareStop(stops, files);
    listings.set(STOP.name, {
      where: STOP.where,
      file: `${STOP.module}.ts`,
      actionScript: 'stop();\n',
    });
    modules.push(STOP.module);
  }
  const bodyCount = [...blocksByName.values()]
    .flat()
    .reduce((sum, decompiled) => sum + decompiled.bodyCount, 0);
  return { ...translated, listings, modules, bodyCount, flaws, gaps: gapsUsedBy(movie, scripts) };
}

function onlyStops({ origin, blocks }: SourceScript): boolean {
  const [only, other] = blocks.flatMap(({ body }) => body);
  return origin.kind === 'frame' && only?.kind === 'command' && only.name === 'stop' && !other;
}

/** Has those scripts' keyframes name the shared one. */
function shareStop(stops: ReadonlySet<SourceScript>, files: Files): void {
  const names = new Set([...stops].map(({ name }) => name));
  for (const symbol of new Set([...stops].map(({ origin }) => origin.symbol))) {
    const keyframes =
      symbol.kind === 'clip' ? symbol.layers.flatMap((layer) => layer.keyframes) : [];
    for (const keyframe of keyframes)
      if (names.has(keyframe.script ?? '')) Object.assign(keyframe, { script: STOP.name });
  }
  const module = new Module(STOP.module);
  const clip = { name: 'clip', annotation: module.importType('MovieClip', FLASH) };
  const body = [
    statement(
      call(member(call(module.import('timeline', ACTIONSCRIPT), [identifier(clip.name)]), 'stop')),
    ),
  ];
  module.statements.push({
    type: 'FunctionDeclaration',
    name: STOP.name,
    parameters: [clip],
    result: typeNamed('void'),
    body,
    isExported: true,
    comment: STOP.where,
  });
  files.set(`${module.path}.ts`, module.toString());
}

function flawsOf({ script, flaws }: Decompiled, place: string): ScriptFlaw[] {
  const functionNames = flaws.length > 0 ? namesOfFunctions(script) : undefined;
  return flaws.map(({ body, ...flaw }) => {
    const inner = functionNames?.get(body);
    return { ...flaw, where: `${inner ? `function ${quoted(inner)} of ` : ''}${place}` };
  });
}

/** The symbol in whose panel Flash showed the script. */
function ownerOf(origin: ScriptOrigin): object {
  return (origin.kind === 'init' && origin.sprite) || origin.symbol;
}

function placeOf(origin: ScriptOrigin): string {
  const symbol = quoted(origin.symbol.name);
  switch (origin.kind) {
    case 'frame':
      return `${symbol}, frame ${origin.frame}`;
    case 'init':
      return `${origin.sprite ? quoted(origin.sprite.name) : symbol}, #initclip`;
    case 'button':
      return `button ${symbol}, on (${eventsOf(origin)})`;
    case 'instance': {
      const { name, symbol: placed, onClipEvent = {} } = origin.placement;
      const handler = origin.events.some((event) => event in onClipEvent) ? 'onClipEvent' : 'on';
      const instance = `${quoted(name ?? placed.name)} on frame ${origin.frame} of ${symbol}`;
      return `${instance}, ${handler} (${eventsOf(origin)})`;
    }
  }
}

function eventsOf({ events }: { events: readonly string[] }): string {
  return events.map((event) => quoted(event).slice(1, -1)).join(', ');
}

/** What each function is declared as, or assigned to. */
function namesOfFunctions(script: Script): Map<object, string | undefined> {
  const names = new Map<object, string | undefined>();
  walk(script, (node) => {
    if (node.kind === 'functionDeclaration') names.set(node.function, node.name);
    if (node.kind === 'var' && node.value) names.set(node.value, textOf(node.name));
    if (
      node.kind === 'assign' &&
      (node.target.kind === 'member' || node.target.kind === 'variable')
    ) {
      names.set(node.value, textOf(node.target.name));
    }
    return true;
  });
  return names;
}
