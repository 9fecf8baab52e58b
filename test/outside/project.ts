import { ENTRY, type ProjectFiles } from '../../src/workshop/lockstep/port/messages';
import { importMovie } from '../../src/workshop/project';
import type { SwfMovie } from '../../src/swf/read';

export async function projectOf(swf: Buffer): Promise<ProjectFiles> {
  return (await importMovie(swf)).files;
}

/** A movie with no scripts needs no import, which is slow: its symbols go as JSON. */
export function projectOfArt({ stage, scripts, features, library }: SwfMovie): ProjectFiles {
  const assets: unknown[] = library.map(({ asset }) => asset);
  const numbers = new Map(assets.map((asset, index) => [asset, index]));
  const parts = [...assets, stage].map((part) =>
    JSON.stringify(part, (key, value) =>
      key && numbers.has(value) ? { asset: numbers.get(value) } : value,
    ),
  );
  const entry = `
    import * as all from 'nine-stones/features';
    import parts from './parts.json';
    const built = [];
    const build = (index) => (built[index] ??= JSON.parse(parts[index], (_, value) =>
      value?.asset === undefined ? value : build(value.asset)));
    export const movie = {
      ...build(parts.length - 1),
      features: ${JSON.stringify(features)}.map((name) => all[name]),
      scripts: Object.fromEntries(${JSON.stringify([...scripts.keys()])}.map((name) => [name, () => {}])),
    };`;
  return new Map([
    [ENTRY, entry],
    ['stage/parts.json', JSON.stringify(parts)],
  ]);
}
