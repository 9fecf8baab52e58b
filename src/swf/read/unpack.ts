import { strFromU8 } from 'fflate';
import { HEADER_BYTES } from '../format';
import { movieIn } from './containers';
import { inflate } from './inflate';
import { LIMITS, SwfError, checkLimit } from './limits';

/** What people take for a SWF, by how it starts. */
const LOOKALIKES: readonly (readonly [start: RegExp, what: string])[] = [
  [/^$/, 'empty. Download or copy it again'],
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
  [/^FLV/, 'a Flash video (.flv), not a SWF'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, not the SWF itself. Run "git lfs pull"'],
  [/^(\x89PNG|GIF8|\xff\xd8\xff)/, 'a picture, not a SWF'],
  [/^(\xef\xbb\xbf)?\s*</, 'HTML or XML, not a SWF'],
];
const SNIFFED_BYTES = 4096;

/** The version, and what follows the header. As in Flash, the header's length counts for nothing. */
export function unpack(bytes: Uint8Array): {
  version: number;
  body: Uint8Array;
  storedSize: number;
} {
  const file = movieIn(bytes);
  const start = strFromU8(file.subarray(0, SNIFFED_BYTES), true);
  if (!/^[FC]WS/.test(start)) {
    const known = LOOKALIKES.find(([pattern]) => pattern.test(start))?.[1];
    throw new SwfError(
      `This file is ${known ?? 'not a SWF: it does not start with FWS, CWS or ZWS'}.`,
    );
  }
  const rest = file.subarray(HEADER_BYTES);
  const body = start.startsWith('C') ? inflate(rest, LIMITS.bytes.most + 1) : rest;
  checkLimit('bytes', body.length);
  return { version: file[3] ?? 0, body, storedSize: file.length };
}
