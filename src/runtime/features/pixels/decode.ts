/** A script reads a bitmap in the statement that loads it, so a browser's own decoders are too late. */
import { convertIndexedToRgb, decode as decodePng, hasPngSignature } from 'fast-png';
import decodeJpeg from 'jpeg-js/lib/decoder.js';
import type { Raster } from '../../symbols/effects';
import type { Bitmap } from '../bitmaps';
import { blankRaster, premultiply } from './raster';

const rasters = new WeakMap<Bitmap, Raster>();

/** Its pixels, which are shared and must not be changed. */
export function decoded(bitmap: Bitmap): Raster {
  const known = rasters.get(bitmap);
  if (known) return known;
  try {
    const raster = resized(read(bitmap.source), bitmap);
    const { data } = raster;
    if (bitmap.alpha) {
      const alphas = resized(read(bitmap.alpha), bitmap).data;
      for (let at = 0; at < data.length; at++) {
        const alpha = alphas[at | 3] ?? 0;
        data[at] = at % 4 === 3 ? alpha : Math.min(data[at] as number, alpha);
      }
    }
    rasters.set(bitmap, raster);
    return raster;
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(`The pixels of bitmap "${bitmap.name}" cannot be read: ${reason}`, { cause });
  }
}

/** Scripts count on a bitmap's size, whatever its file's. Each pixel is the mean of those that it covers. */
function resized(from: Raster, { width, height }: Bitmap): Raster {
  if (from.width === width && from.height === height) return from;
  const spanOf = (at: number, count: number, whole: number): [first: number, end: number] => [
    Math.floor((at * whole) / count),
    Math.ceil(((at + 1) * whole) / count),
  ];
  const to = blankRaster(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [left, right] = spanOf(pixel % width, width, from.width);
    const [top, bottom] = spanOf(Math.floor(pixel / width), height, from.height);
    for (let channel = 0; channel < 4; channel++) {
      let sum = 0;
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++)
          sum += from.data[4 * (y * from.width + x) + channel] as number;
      to.data[4 * pixel + channel] = sum / ((right - left) * (bottom - top));
    }
  }
  return to;
}

function read(address: string): Raster {
  const [start] = /^data:[^,]*;base64,/.exec(address) ?? [];
  if (!start) throw new Error('its source is not a base64 data: URI');
  const text = atob(address.slice(start.length));
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  if (hasPngSignature(bytes)) return readPng(bytes);
  if (bytes[0] !== 0xff) throw new Error('it is neither a PNG nor a JPEG');
  const { width, height, data } = decodeJpeg(bytes, { useTArray: true });
  return { width, height, data: new Uint8ClampedArray(data) };
}

function readPng(bytes: Uint8Array): Raster {
  const png = decodePng(bytes);
  if (png.depth < 8 && !png.palette) throw new Error('it has fewer than 8 bits to a channel');
  const samples = png.palette ? convertIndexedToRgb(png) : png.data;
  const raster = blankRaster(png.width, png.height);
  const channels = samples.length / (png.width * png.height);
  const [shift, isGrey] = [png.depth === 16 ? 8 : 0, channels < 3];
  for (let from = 0, to = 0; from < samples.length; from += channels) {
    for (let channel = 0; channel < 3; channel++)
      raster.data[to++] = (samples[from + (isGrey ? 0 : channel)] as number) >> shift;
    raster.data[to++] = channels % 2 ? 255 : (samples[from + channels - 1] as number) >> shift;
  }
  premultiply(raster.data);
  return raster;
}
