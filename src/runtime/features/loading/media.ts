/** What a file's own bytes say of it. A movie must know a size or a length before a browser has decoded anything. */
import type { Bitmap } from '../bitmaps';
import { mp3Frames } from '../sound/mp3';
import type { SoundSymbol } from '../sound/symbols';

const [START, SCAN, EXIF, COMMENT] = [0xd8, 0xda, 0xe1, 0xfe];
/** Among the markers from 0xc0 to 0xcf, these alone do not start a frame. */
export const JPEG_TABLE_MARKERS = [0xc4, 0xc8, 0xcc];
const BYTES_AT_A_TIME = 0x8000;

export interface PictureHeader {
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

export function pngOrGifHeader(bytes: Uint8Array): PictureHeader | undefined {
  if (bytes.length < 24) return undefined;
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (start === 'GIF8')
    return { type: 'image/gif', width: view.getUint16(6, true), height: view.getUint16(8, true) };
  return start === '\x89PNG'
    ? { type: 'image/png', width: view.getUint32(16), height: view.getUint32(20) }
    : undefined;
}

/** It also makes comments of a camera's notes, by which a browser would turn the picture and Flash does not. */
function readJpeg(bytes: Uint8Array): PictureHeader | undefined {
  const wordAt = (at: number): number => ((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0);
  if (wordAt(0) !== 0xff00 + START) return undefined;
  let header: PictureHeader | undefined;
  for (let at = 2; at < bytes.length && wordAt(at) !== 0xff00 + SCAN;) {
    const marker = bytes[at + 1] ?? 0;
    const isSegment = bytes[at] === 0xff && marker !== 0xff;
    if (isSegment && marker === EXIF) bytes[at + 1] = COMMENT;
    if (isSegment && marker >> 4 === 0xc && !JPEG_TABLE_MARKERS.includes(marker))
      header = { type: 'image/jpeg', width: wordAt(at + 7), height: wordAt(at + 5) };
    at += isSegment ? 2 + wordAt(at + 2) : 1;
  }
  return header;
}

export function bitmapIn(file: Uint8Array, name: string): Bitmap | undefined {
  const bytes = new Uint8Array(file);
  const header = pngOrGifHeader(bytes) ?? readJpeg(bytes);
  if (!header) return undefined;
  return { name, width: header.width, height: header.height, source: dataUri(header.type, bytes) };
}

/** Flash loads no sound but MP3. */
export function soundIn(bytes: Uint8Array, name: string): SoundSymbol | undefined {
  const frames = mp3Frames(bytes);
  const duration = frames.reduce((sum, { samples, rate }) => sum + (1000 * samples) / rate, 0);
  return duration > 0 ? { name, duration, source: dataUri('audio/mpeg', bytes) } : undefined;
}

export function dataUri(type: string, bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME)
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_A_TIME));
  return `data:${type};base64,${btoa(text)}`;
}
