// Finds, in an imported project, what the inspector shows and what the report's items point to.
import type { Project } from '../../workshop/project';
import { visible } from '../../workshop/project/report';
import { ROOT_NAME } from '../../swf/read/names';
import type { Listing, Target } from '../pages/inspector-frame/messages';

/** One function of a file of scripts, with the comment above it. */
const EXPORTED = /^(?:\/\*\*.*\n)?export function ([^\s(]+)\(/gm;

export function listingsOf({ files, scripts }: Pick<Project, 'files' | 'scripts'>): Listing[] {
  const functions = new Map<string | undefined, string>();
  for (const file of new Set([...scripts.values()].map((script) => script.file))) {
    const text = files.get(file) as string;
    const starts = [...text.matchAll(EXPORTED)];
    starts.forEach(({ 1: name, index }, at) =>
      functions.set(name, `// ${file}\n${text.slice(index, starts[at + 1]?.index)}`),
    );
  }
  return [...scripts].map(([name, { where, actionScript }]) => ({
    name,
    where,
    actionScript,
    typeScript: functions.get(name) ?? '',
  }));
}

/** Gives the script or symbol that an item of the report speaks of. The whole file is neither. */
export function targetsIn({ scripts }: Project): (place: string) => Target | undefined {
  const byWhere = new Map([...scripts].map(([name, { where }]) => [visible(where), name]));
  return (place) => {
    const symbol = /^symbol "(.*?)"(?:, frame \d+)?[:,] /.exec(place)?.[1];
    if (symbol !== undefined) return { symbol };
    if (place.startsWith('the main timeline')) return { symbol: ROOT_NAME };
    const script =
      byWhere.get(place.slice(0, place.lastIndexOf(': '))) ??
      /(\S+) in \S+\.scripts\.ts/.exec(place)?.[1];
    return script === undefined ? undefined : { script };
  };
}
