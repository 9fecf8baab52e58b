/** Decompiles a movie's scripts, and writes each beside its symbol: as TypeScript, and as ActionScript. */
import { type Flaw, decompileMovie } from '../../translator/avm1/decompile';
import { printActionScript } from '../../translator/print/actionscript';
import { translateMovie } from '../../translator/translate';
import type { Script } from '../../translator/tree';
import { textOf, walk } from '../../translator/walk';
import type { ScriptOrigin, SwfMovie, SwfScript } from '../../swf/read';
import { addTo } from '../../swf/read/tidy';
import { type GapUse, gapsUsedBy } from './gaps';
import type { Homes } from './names';
import { quoted } from './source';
import type { Files } from './symbol-files';

export interface ScriptListing {
  /** In Flash's terms, such as `'hero', frame 3`. */
  readonly where: string;
  /** The file that exports it as a function, under its name. */
  readonly file: string;
  readonly actionScript: string;
}

export interface ScriptFlaw extends Omit<Flaw, 'body'> {
  readonly where: string;
}

export interface WrittenScripts {
  /** By name. */
  readonly listings: ReadonlyMap<string, ScriptListing>;
  /** The symbols that have scripts. */
  readonly owners: readonly object[];
  /** Scripts, and the functions in them. */
  readonly bodyCount: number;
  readonly flaws: readonly ScriptFlaw[];
  /** Before SWF 7, the one spelling of each name. */
  readonly names: readonly string[];
  /** The optional ones that the scripts could reach, as the runtime exports them. */
  readonly builtIns: readonly string[];
  readonly gaps: readonly GapUse[];
}

export const SCRIPTS_SUFFIX = '.scripts';

export function writeScripts(
  movie: SwfMovie,
  homes: Homes,
  files: Files,
  onProgress?: (done: number, total: number) => void,
): WrittenScripts {
  const byOwner = new Map<object, SwfScript[]>();
  for (const script of movie.scripts.values()) addTo(byOwner, ownerOf(script.origin), script);

  const blocksByName = decompileMovie(movie);
  const listings = new Map<string, ScriptListing>();
  const flaws: ScriptFlaw[] = [];
  let bodyCount = 0;
  const modules = [...byOwner].map(([owner, own]) => {
    const module = homes.get(owner)?.module;
    const path = `${module}${SCRIPTS_SUFFIX}.ts`;
    const originals: string[] = [];
    const scripts = own.map(({ name, origin }) => {
      const where = placeOf(origin);
      const blocks = (blocksByName.get(name) ?? []).map((decompiled) => {
        bodyCount += decompiled.bodyCount;
        const functionNames =
          decompiled.flaws.length > 0 ? namesOfFunctions(decompiled.script) : undefined;
        for (const { body, ...flaw } of decompiled.flaws) {
          const inner = functionNames?.get(body);
          flaws.push({
            ...flaw,
            where: `${inner ? `function ${quoted(inner)} of ` : ''}${name} in ${path}`,
          });
        }
        return decompiled.script;
      });
      const actionScript = blocks.map(printActionScript).join('');
      listings.set(name, { where, file: path, actionScript });
      originals.push(`// ${name}: ${where}\n${actionScript}`);
      return { name, where, origin, blocks };
    });
    files.set(`${module}.as`, originals.join('\n'));
    return { path, scripts };
  });

  const symbols = movie.library.flatMap((entry) => (entry.type === 'symbol' ? [entry.asset] : []));
  const translated = translateMovie({
    version: movie.stage.swfVersion ?? 1,
    stage: movie.stage,
    instanceNames: movie.library.flatMap(({ instanceNames }) => instanceNames),
    textVariables: symbols.flatMap(
      (symbol) => (symbol.kind === 'textField' && symbol.variable) || [],
    ),
    modules,
    onProgress,
  });
  for (const [path, text] of translated.files) files.set(path, text);
  const { names, builtIns } = translated;
  const gaps = gapsUsedBy(
    movie,
    modules.flatMap(({ scripts }) => scripts),
  );
  return { listings, owners: [...byOwner.keys()], bodyCount, flaws, names, builtIns, gaps };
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
