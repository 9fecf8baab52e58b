import { createReadStream } from 'node:fs';
import { InputError, fileFault } from './input-error';

export const MEGABYTE = 1024 * 1024;

export function nameOfInput(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads a file, or standard input for `-`, and gives up as soon as it passes the limit. */
export async function readBytes(file: string, maxMegabytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > maxMegabytes * MEGABYTE) throw new Error(`it is over ${maxMegabytes} MB`);
    }
  } catch (error) {
    throw new InputError(`cannot read ${nameOfInput(file)}: ${fileFault(error)}`);
  }
  return Buffer.concat(chunks);
}
