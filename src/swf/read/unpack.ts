import { Inflate, strFromU8 } from 'fflate';
import { HEADER_BYTES } from '../format';
import { LIMITS, SwfError, checkLimit } from './limits';

/** What people take for a SWF, by how it starts. */
const LOOKALIKES: readonly (readonly [start: RegExp, what: string])[] = [
  [/^$/, 'empty. Download or copy it again'],
  [
    /^ZWS/,
    'a SWF packed with LZMA, which is not supported. Save it again with zlib compression, or none',
  ],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body|!--|meta|title|script)|^\xff\xfe<\0/i,
    'a web page, not a SWF. A download may have saved an error page, or the page that shows the movie',
  ],
  [
    /^\xd0\xcf.\xe0/,
    'a .fla source file or an Office document, not a SWF. Use the .swf that Flash publishes from a .fla',
  ],
  [
    /^PK.[^]*(DOMDocument\.xml|LIBRARY\/|\.xfl)/,
    'a .fla source file, not a SWF. Use the .swf that Flash publishes from it',
  ],
  [/^PK[^ -~]/, 'a zip archive, not a SWF. Unpack it first'],
  [
    /^MZ/,
    'a Windows program (.exe), not a SWF. If it is a Flash projector, extract the .swf from it first',
  ],
  [/^FLV/, 'a Flash video (.flv), not a SWF'],
  [/^[^ -~]\x8b/, 'a gzip archive, not a SWF. Unpack it first'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, not the SWF itself. Run "git lfs pull"'],
  [/^(\x89PNG|GIF8|\xff\xd8\xff)/, 'a picture, not a SWF'],
  [/^(\xef\xbb\xbf)?\s*</, 'HTML or XML, not a SWF'],
];
const SNIFFED_BYTES = 4096;

const ZLIB_HEADER_BYTES = 2;
/** A step unpacks to at most a thousand times its size, so small steps cannot overshoot far. */
const STEP_BYTES = { least: 64, most: 4096 };
/** No deflate block is silent for this long, so the stream has ended. */
const LONGEST_SILENCE = 0x20000;

/** The version, and what follows the header. As in Flash, the header's length counts for nothing. */
export function unpack(file: Uint8Array): { version: number; body: Uint8Array } {
  const start = strFromU8(file.subarray(0, SNIFFED_BYTES), true);
  if (!/^[FC]WS/.test(start)) {
    const known = LOOKALIKES.find(([pattern]) => pattern.test(start))?.[1];
    throw new SwfError(`This file is ${known ?? 'not a SWF: it does not start with FWS or CWS'}.`);
  }
  checkLimit('bytes', file.length);
  const rest = file.subarray(HEADER_BYTES);
  const body = start.startsWith('C') ? inflate(rest, LIMITS.bytes.most + 1) : rest;
  checkLimit('bytes', body.length);
  return { version: file[3] ?? 0, body };
}

/** As much as can be had of zlib data that may be cut or spoilt, and no more than `most` bytes. */
export function inflate(packed: Uint8Array, most: number): Uint8Array {
  const parts: Uint8Array[] = [];
  const step = Math.max(STEP_BYTES.least, Math.min(STEP_BYTES.most, most >> 4));
  let [size, silence] = [0, 0];
  const inflater = new Inflate((part) => {
    silence = part.length > 0 ? 0 : silence + step;
    parts.push(part.subarray(0, most - size));
    size += part.length;
  });
  try {
    for (let at = ZLIB_HEADER_BYTES; at < packed.length; at += step) {
      if (size >= most || silence > LONGEST_SILENCE) break;
      inflater.push(packed.subarray(at, at + step));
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
