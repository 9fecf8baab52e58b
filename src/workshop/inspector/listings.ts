// Finds, in an imported project, the two texts of each script for the inspector.
import type { Project, ScriptListing } from '../project';
import { sectionsOf } from '../sections';
import type { ScriptPlace } from './actions-panel';
import type { ScriptSources } from './source-dialog';

export interface Listing extends ScriptPlace {
  readonly actionScript: string;
  /** A script that the project has no need of has none. */
  readonly typeScript: string | undefined;
}

/** The start of a module's function or class, with the comment above it. */
const DECLARED = /^(?:\/\*\*.*\n)?(?:export )?(?:function|class) ([^\s(]+)/gm;

export function listingsOf({ files, scripts }: Pick<Project, 'files' | 'scripts'>): Listing[] {
  const byFile = new Map<string, Map<string | undefined, string>>();
  const find = (file: string, name: string): string | undefined => {
    const declarations = byFile.get(file) ?? declarationsIn(files.get(file));
    byFile.set(file, declarations);
    return declarations.get(name);
  };
  return [...scripts].map(([name, { where, file, parts = [], actionScript }]) => {
    const all = [[file, name] as const, ...parts];
    const texts = all.map(
      ([own, part], at) =>
        `${own === all[at - 1]?.[0] ? '' : `// ${own}\n`}${find(own, part) ?? ''}`,
    );
    return { name, where, actionScript, typeScript: find(file, name) && texts.join('\n') };
  });
}

function declarationsIn(text: unknown): Map<string | undefined, string> {
  if (typeof text !== 'string') return new Map();
  const starts = [...text.matchAll(DECLARED)];
  return new Map(
    starts.map(({ 1: name, index }, at) => [
      name,
      `${text.slice(index, starts[at + 1]?.index).trimEnd()}\n`,
    ]),
  );
}

export function sourcesOf(listings: readonly Listing[]): ScriptSources {
  const texts = (language: keyof ScriptSources): Record<string, string> =>
    Object.fromEntries(
      listings.flatMap(({ name, [language]: text }) => (text === undefined ? [] : [[name, text]])),
    );
  return { actionScript: texts('actionScript'), typeScript: texts('typeScript') };
}

/** From a project's files as they now are. In an `.as` file each script stands under `// NAME: WHERE`. */
export function scriptsIn(sources: ReadonlyMap<string, string>): Map<string, ScriptListing> {
  const scripts = new Map<string, ScriptListing>();
  for (const [path, text] of sources) {
    const twins = path.endsWith('.as') ? ['.scripts.ts', '.ts'] : [];
    const file = twins.map((end) => path.slice(0, -3) + end).find((twin) => sources.has(twin));
    if (file === undefined) continue;
    const declared = declarationsIn(sources.get(file));
    const sections = sectionsOf(text, /^\/\/ (\w+: .*)\r?\n/m);
    const helpers = new Set(declared.keys());
    for (const [heading] of sections) helpers.delete(heading.split(': ')[0]);
    for (const [heading, actionScript] of sections) {
      const [name = '', ...where] = heading.split(': ');
      const words = [...new Set(declared.get(name)?.match(/[\w$]+/g))];
      const parts = words.filter((word) => helpers.has(word)).map((word) => [file, word] as const);
      scripts.set(name, {
        where: where.join(': '),
        file,
        parts,
        actionScript: actionScript.trim(),
      });
    }
  }
  return scripts;
}
