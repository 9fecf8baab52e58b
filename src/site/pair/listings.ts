// Finds, in an imported project, the two texts of each script for the inspector.
import type { Project } from '../../workshop/project';
import type { Listing } from '../pages/inspector-frame/messages';

/** One function of a file of scripts, with the comment above it. */
const EXPORTED = /^(?:\/\*\*.*\n)?export function ([^\s(]+)\(/gm;

export function listingsOf({ files, scripts }: Pick<Project, 'files' | 'scripts'>): Listing[] {
  const functions = new Map<string | undefined, string>();
  for (const file of new Set([...scripts.values()].map((script) => script.file))) {
    const text = files.get(file);
    if (typeof text !== 'string') continue;
    const starts = [...text.matchAll(EXPORTED)];
    starts.forEach(({ 1: name, index }, at) =>
      functions.set(name, `// ${file}\n${text.slice(index, starts[at + 1]?.index)}`),
    );
  }
  return [...scripts].map(([name, { where, actionScript }]) => ({
    name,
    where,
    actionScript,
    typeScript: functions.get(name),
  }));
}
