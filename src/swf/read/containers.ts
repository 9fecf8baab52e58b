/** What a SWF is found inside: gzip from a web server, a projector, or the LZMA of SWF 13 and later. */
import { Gunzip, strFromU8 } from 'fflate';
import { decompress } from 'lzma1';
import { HEADER_BYTES } from '../format';
import { decompressed, joinBytes } from './inflate';
import { LIMITS, SwfError, checkLimit } from './limits';

const OPENERS: readonly (readonly [start: RegExp, open: (file: Uint8Array) => Uint8Array])[] = [
  [/^[^ -~]\x8b/, (file) => decompressed(Gunzip, file, LIMITS.bytes.most + 1)],
  [/^MZ/, outOfProjector],
  [/^ZWS/, withoutLzma],
];
/** A gzip file can be made to hold itself. */
const MOST_LAYERS = 4;

/** It follows a projector's movie, and is itself followed by that movie's length. */
const PROJECTOR_MARK = 0xfa123456;

/** Where these lie in a `ZWS` file. The settings are one byte, and then the dictionary's size. */
const ZWS = { length: 4, packedLength: 8, settings: 12, dictionary: 13, data: 17 };
/** The decoder takes a higher byte for a negative one, and runs out of memory. Flash writes 93. */
const MOST_LZMA_SETTINGS = 127;

/** The SWF in a file, with zlib compression or none. Any other file comes back as it is. */
export function movieIn(file: Uint8Array): Uint8Array {
  for (let layers = 0; ; layers++) {
    checkLimit('bytes', file.length);
    const open = OPENERS.find(([start]) => start.test(signatureAt(file, 0)))?.[1];
    if (!open) return file;
    if (layers === MOST_LAYERS) throw new SwfError('This file is packed again and again.');
    file = open(file);
    if (file.length === 0) throw new SwfError('This file is packed, and too spoilt to unpack.');
  }
}

/** By its signature alone. */
export function isSwf(file: Uint8Array): boolean {
  return /^[FCZ]WS/.test(signatureAt(file, 0));
}

/** A movie's title: the name of its file, without the endings of a SWF or of a container. */
export function titleOf(fileName: string): string {
  return fileName.replace(/(?<=.)(\.(swf|exe|gz))+$/i, '');
}

/** The mark is looked for from the end: a signed program has its certificate after it. */
function outOfProjector(program: Uint8Array): Uint8Array {
  const view = viewOf(program);
  for (let end = program.length - 8; end > 0; end--) {
    if (view.getUint32(end, true) !== PROJECTOR_MARK) continue;
    const start = end - view.getUint32(end + 4, true);
    if (start > 0 && isSwf(program.subarray(start))) return program.slice(start, end);
  }
  throw new SwfError(
    'This file is a Windows program, but no Flash projector with a movie in it. If it is an installer, use the files that it installs.',
  );
}

function withoutLzma(file: Uint8Array): Uint8Array {
  const view = viewOf(file);
  const spoilt = new SwfError('This SWF is packed with LZMA, and is cut short or spoilt.');
  // Past the end of its data, the decoder would make bytes up. Some tools count the settings in.
  if (file.length < ZWS.data) throw spoilt;
  if (view.getUint32(ZWS.packedLength, true) > file.length - ZWS.settings) throw spoilt;
  const length = view.getUint32(ZWS.length, true);
  checkLimit('bytes', length);
  if (length <= HEADER_BYTES) throw spoilt;
  const settings = view.getUint8(ZWS.settings);
  if (settings > MOST_LZMA_SETTINGS) {
    throw new SwfError(
      'This SWF is spoilt, or packed with LZMA settings that Flash never writes and that cannot be read.',
    );
  }

  // The header of a .lzma file. The decoder sets aside as large a dictionary as this asks for.
  const header = new Uint8Array(13);
  header[0] = settings;
  viewOf(header).setUint32(1, Math.min(length, view.getUint32(ZWS.dictionary, true)), true);
  viewOf(header).setUint32(5, length - HEADER_BYTES, true);
  try {
    const body = decompress(joinBytes([header, file.subarray(ZWS.data)]));
    return joinBytes([Uint8Array.of('F'.charCodeAt(0)), file.subarray(1, HEADER_BYTES), body]);
  } catch {
    throw spoilt;
  }
}

function signatureAt(file: Uint8Array, at: number): string {
  return strFromU8(file.subarray(at, at + 3), true);
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}
