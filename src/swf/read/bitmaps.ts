import { encode } from 'fast-png';
import type { Bitmap } from '../../runtime/features/bitmaps';
import { pngOrGifHeader } from '../../runtime/features/loading/media';
import { dataUri } from '../data-uri';
import { Tag } from '../format';
import { Cursor } from './cursor';
import type { SwfFile } from './file';
import { mendJpeg } from './jpeg';
import { Damage, checkLimit } from './limits';
import type { RawTag } from './tags';
import { inflate } from './inflate';

/** The bytes to a pixel in each lossless format: a palette, 15 bits and 24 bits with alpha. */
const PIXEL_BYTES: Readonly<Record<number, number>> = { 3: 1, 4: 2, 5: 4 };

/** White, so that it also serves an SVG as a mask, which goes by brightness. */
const CLEAR_TO_WHITE = Array.from({ length: 256 }, (_, alpha) => [255, 255, 255, alpha]);

/** A bitmap whose size is known, and whose pixels have cost nothing yet. */
export interface PackedBitmap {
  readonly width: number;
  readonly height: number;
  unpack(): Pick<Bitmap, 'source' | 'alpha'>;
}

export function readBitmap(tag: RawTag, file: SwfFile): PackedBitmap {
  const isLossless = tag.code === Tag.DefineBitsLossless || tag.code === Tag.DefineBitsLossless2;
  const bitmap = isLossless ? readLossless(tag) : readPicture(tag, file);
  const area = bitmap.width * bitmap.height;
  if (area === 0) throw new Damage('it has no pixels');
  checkLimit('bitmapPixels', area);
  file.budget.spend('pixels', area);
  return bitmap;
}

function readPicture({ code, body }: RawTag, { jpegTables, budget }: SwfFile): PackedBitmap {
  const input = new Cursor(body);
  const hasAlpha = code === Tag.DefineBitsJPEG3 || code === Tag.DefineBitsJPEG4;
  const length = hasAlpha ? input.u32() : input.remaining;
  if (code === Tag.DefineBitsJPEG4) input.u16();
  const [picture, packedAlpha] = [input.take(length), input.rest()];

  const header = pngOrGifHeader(picture);
  if (header) {
    const { type, width, height } = header;
    return { width, height, unpack: () => ({ source: dataUri(type, picture) }) };
  }

  const tables = code === Tag.DefineBits ? jpegTables : undefined;
  // Each picture gets a copy of the tables.
  budget.spend('bytes', tables?.length ?? 0);
  const { bytes, width, height } = mendJpeg(tables ? [tables, picture] : [picture]);
  const unpack: PackedBitmap['unpack'] = () => {
    const source = dataUri('image/jpeg', bytes);
    const alphas = inflate(packedAlpha, width * height);
    if (alphas.every((alpha) => alpha === 255)) return { source };
    const data = new Uint8Array(width * height).fill(255);
    data.set(alphas);
    return { source, alpha: png(width, height, data, CLEAR_TO_WHITE) };
  };
  return { width, height, unpack };
}

function readLossless({ code, body }: RawTag): PackedBitmap {
  const input = new Cursor(body);
  const [format, width, height] = [input.u8(), input.u16(), input.u16()];
  const pixelBytes = PIXEL_BYTES[format];
  if (!pixelBytes) throw new Damage(`it has the unknown pixel format ${format}`);
  const channels = code === Tag.DefineBitsLossless2 ? 4 : 3;
  const paletteBytes = pixelBytes === 1 ? (input.u8() + 1) * channels : 0;
  const rowBytes = Math.ceil((width * pixelBytes) / 4) * 4;

  const unpack: PackedBitmap['unpack'] = () => {
    const data = inflate(input.rest(), paletteBytes + rowBytes * height);
    if (data.length < paletteBytes + rowBytes * (height - 1))
      throw new Damage('its pixels are cut short');
    const out = new Uint8ClampedArray(width * height * channels);
    const byte = (at: number): number => data[at] ?? 0;
    let written = 0;
    const put = (red: number, green: number, blue: number, alpha: number): void => {
      // A SWF's colours are already multiplied by their alpha, and a PNG's are not.
      const scale = channels === 4 && alpha > 0 ? 255 / alpha : 1;
      out[written++] = red * scale;
      out[written++] = green * scale;
      out[written++] = blue * scale;
      if (channels === 4) out[written++] = alpha;
    };
    const putPixel = (at: number): void => {
      if (pixelBytes === 4) return put(byte(at + 1), byte(at + 2), byte(at + 3), byte(at));
      if (pixelBytes === 2) {
        const word = (byte(at) << 8) | byte(at + 1);
        return put(fiveBits(word >> 10), fiveBits(word >> 5), fiveBits(word), 255);
      }
      const entry = byte(at) * channels;
      if (entry >= paletteBytes) return put(0, 0, 0, 0);
      put(byte(entry), byte(entry + 1), byte(entry + 2), byte(entry + 3));
    };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) putPixel(paletteBytes + y * rowBytes + x * pixelBytes);
    }
    return { source: png(width, height, new Uint8Array(out.buffer)) };
  };
  return { width, height, unpack };
}

function fiveBits(bits: number): number {
  return ((bits & 31) * 255) / 31;
}

function png(width: number, height: number, data: Uint8Array, palette?: number[][]): string {
  const channels = data.length / (width * height);
  return dataUri('image/png', encode({ width, height, data, channels, palette }));
}
