import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { type Choice, chosen } from './choice';
import { unpacked } from './strip';

/** The distinct ActionScript 1 and 2 files under a folder, each under the first of its names. */
export function moviesIn(
  folder: string,
  choice: Choice,
  isWanted: (swf: Buffer) => boolean = () => true,
): [name: string, swf: Buffer][] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const digests = new Set<string>();
  const movies = new Map<string, Buffer>();
  for (const name of names.filter((one) => /\.swf$/i.test(one)).sort()) {
    const swf = readFileSync(path.join(folder, name));
    const digest = createHash('sha1').update(swf).digest('hex');
    if (!digests.has(digest) && unpacked(swf) && isWanted(swf)) movies.set(name, swf);
    digests.add(digest);
  }
  return chosen([...movies.keys()], choice).map((name) => [name, movies.get(name)!]);
}
