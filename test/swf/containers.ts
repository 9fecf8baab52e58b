/** A plain SWF, as people find one packed. */
import { compress } from 'lzma1';
import { bytes, u32 } from './tags';

const MARK = u32(0xfa123456);

export function withLzma(file: Uint8Array) {
  const packed = compress(file.subarray(8), 1);
  const data = packed.subarray(13);
  return bytes('Z', file.subarray(1, 8), u32(data.length), packed.subarray(0, 5), data).toArray();
}

/** A real player holds the mark and the signature too, in the code that looks for them. */
export const projector = (file: Uint8Array, after = '') =>
  bytes('MZ\x90\0FWS', MARK, u32(5), file, MARK, u32(file.length), after).toArray();
