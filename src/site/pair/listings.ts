// Finds, in an imported project, the two texts of each script for the inspector.
import type { Project } from '../../workshop/project';
import type { Listing } from '../pages/inspector-frame/messages';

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
