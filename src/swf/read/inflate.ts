import { Inflate } from 'fflate';

const ZLIB_HEADER_BYTES = 2;
/** A step unpacks to at most a thousand times its size, so small steps cannot overshoot far. */
const STEP_BYTES = { least: 64, most: 4096 };
/** No deflate block is silent for this long, so the stream has ended. */
const LONGEST_SILENCE = 0x20000;

type Decompressor = new (onData: (part: Uint8Array) => void) => { push(part: Uint8Array): void };

/** As much as can be had of zlib data that may be cut or spoilt, and no more than `most` bytes. */
export function inflate(packed: Uint8Array, most: number): Uint8Array {
  return decompressed(Inflate, packed.subarray(ZLIB_HEADER_BYTES), most);
}

/** As `inflate`, for any of fflate's streams. */
export function decompressed(Stream: Decompressor, packed: Uint8Array, most: number): Uint8Array {
  const parts: Uint8Array[] = [];
  const step = Math.max(STEP_BYTES.least, Math.min(STEP_BYTES.most, most >> 4));
  let [size, silence] = [0, 0];
  const stream = new Stream((part) => {
    if (part.length > 0) silence = 0;
    parts.push(part.subarray(0, Math.max(0, most - size)));
    size += part.length;
  });
  try {
    for (let at = 0; at < packed.length && size < most && silence <= LONGEST_SILENCE; at += step) {
      silence += step;
      stream.push(packed.subarray(at, at + step));
    }
  } catch {
    // The caller finds the data short, and says so.
  }
  return joinBytes(parts);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
