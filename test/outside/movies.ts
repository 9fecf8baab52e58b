import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { SwfFile } from '../../src/swf/read/file';
import { type Choice, chosen } from './choice';

export interface MovieChoice extends Choice {
  /** Takes those in ActionScript 3, in place of those in 1 and 2. */
  readonly as3?: boolean;
}

/** Undefined for what is no SWF. */
export function isActionScript3(swf: Uint8Array): boolean | undefined {
  try {
    return new SwfFile(swf).isActionScript3;
  } catch {
    return undefined;
  }
}

/** The distinct files under a folder, each under the first of its names. */
export function moviesIn(
  folder: string,
  { as3 = false, ...choice }: MovieChoice,
  isWanted: (swf: Buffer) => boolean = () => true,
): [name: string, swf: Buffer][] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const digests = new Set<string>();
  const movies = new Map<string, Buffer>();
  for (const name of names.filter((one) => /\.swf$/i.test(one)).sort()) {
    const swf = readFileSync(path.join(folder, name));
    const digest = createHash('sha1').update(swf).digest('hex');
    if (!digests.has(digest) && isActionScript3(swf) === as3 && isWanted(swf))
      movies.set(name, swf);
    digests.add(digest);
  }
  return chosen([...movies.keys()], choice).map((name) => [name, movies.get(name)!]);
}
