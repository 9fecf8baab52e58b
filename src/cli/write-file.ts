import { constants, createReadStream } from 'node:fs';
import { access, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { InputError, fileFault } from './input-error';
import { holdingSignals } from './stopped';

const FIRST_BYTES = { SWF: /^[FCZ]WS/, PNG: /^.PNG/, report: /^<!do/, 'saved input': /^\{"fo/ };

/**
 * Writes a file whole or not at all. It replaces only a file of the same kind, so that a slip in
 * the arguments cannot cost a script or a movie.
 */
export async function writeWhole(
  file: string,
  bytes: Uint8Array,
  kind: keyof typeof FIRST_BYTES,
): Promise<void> {
  try {
    const existing = await stat(file).catch(() => undefined);
    if (!existing) return await replace(file, bytes);
    // A pipe or a device holds nothing to lose, and a folder refuses by itself.
    if (!existing.isFile()) return await writeFile(file, bytes);
    const start = await text(createReadStream(file, { end: 3 }));
    if (start !== '' && !FIRST_BYTES[kind].test(start)) {
      throw new Error(`it is there already, and is not a ${kind}`);
    }
    await access(file, constants.W_OK);
    await replace(await realpath(file), bytes, existing.mode);
  } catch (error) {
    throw new InputError(`cannot write ${file}: ${fileFault(error)}`);
  }
}

function replace(file: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const draft = path.join(path.dirname(file), `.nine-stones-${process.pid}.tmp`);
  return holdingSignals(async () => {
    try {
      await writeFile(draft, bytes, { mode, flush: true });
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

export async function isSameFile(...files: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}
