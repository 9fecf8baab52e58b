/** Pixels in memory. Nothing in this folder needs a page, except to show them. */
import type { Stops } from '../../symbols/art';
import { type Channels, type ColorTransform, channelsOf } from '../../symbols/color';
import type { Raster } from '../../symbols/effects';
import type { Bounds } from '../../symbols/geometry';

export function blankRaster(width: number, height: number): Raster {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

/** A word for each pixel, to copy and compare by. The order of its bytes is the machine's. */
export function wordsOf({ data }: Raster): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function boxOf({ width, height }: Pick<Raster, 'width' | 'height'>): Bounds {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function intersection(a: Bounds, b: Bounds): Bounds {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return { left, top, right: Math.max(left, right), bottom: Math.max(top, bottom) };
}

export function shifted({ left, top, right, bottom }: Bounds, x: number, y: number): Bounds {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function grown({ left, top, right, bottom }: Bounds, x: number, y: number): Bounds {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

/** The smallest box of whole pixels round a box. */
export function wholePixels({ left, top, right, bottom }: Bounds): Bounds {
  const { floor, ceil } = Math;
  return { left: floor(left), top: floor(top), right: ceil(right), bottom: ceil(bottom) };
}

export function areaOf({ left, top, right, bottom }: Bounds): number {
  return right > left && bottom > top ? (right - left) * (bottom - top) : 0;
}

/** A copy of a box of whole pixels. What lies beyond the source is clear. */
export function cutOut(source: Raster, box: Bounds): Raster {
  const cut = blankRaster(box.right - box.left, box.bottom - box.top);
  paste(cut, source, -box.left, -box.top);
  return cut;
}

/** Replaces pixels with another raster's, whose top left corner goes at a point. */
export function paste(target: Raster, source: Raster, x: number, y: number): void {
  const { left, top, right, bottom } = intersection(boxOf(target), shifted(boxOf(source), x, y));
  for (let row = top; row < bottom && left < right; row++) {
    const from = 4 * ((row - y) * source.width + left - x);
    const line = source.data.subarray(from, from + 4 * (right - left));
    target.data.set(line, 4 * (row * target.width + left));
  }
}

/** In place, from a canvas's or a file's colours to a raster's. */
export function premultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (alpha < 255) scaleColor(data, at, alpha / 255);
  }
}

export function unpremultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (alpha < 255 && alpha > 0) scaleColor(data, at, 255 / alpha);
  }
}

function scaleColor(data: Uint8ClampedArray, at: number, factor: number): void {
  data[at] = (data[at] as number) * factor;
  data[at + 1] = (data[at + 1] as number) * factor;
  data[at + 2] = (data[at + 2] as number) * factor;
}

export function premultiplied([red, green, blue, alpha]: Channels): Channels {
  return [(red * alpha) / 255, (green * alpha) / 255, (blue * alpha) / 255, alpha];
}

/** In place. What is clear stays clear, whatever is added. */
export function transformColors({ data }: Raster, { multiply, add }: ColorTransform): void {
  unpremultiply(data);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    for (let channel = 0; channel < 4; channel++) {
      const product = (data[at + channel] as number) * (multiply[channel] as number);
      data[at + channel] = Math.floor(product) + (add[channel] as number);
    }
  }
  premultiply(data);
}

/** A gradient's colours, as a raster of one row. */
export function rampOf(stops: Stops, length: number): Raster {
  const ramp = blankRaster(length, 1);
  const known = stops.map(([offset, color]) => ({ offset, channels: channelsOf(color) }));
  for (let step = 0; step < length; step++) {
    const offset = step / (length - 1);
    const before = known.findLast((stop) => stop.offset <= offset) ?? known[0];
    const after = known.find((stop) => stop.offset > offset) ?? before;
    if (!before || !after) break;
    const share = after === before ? 0 : (offset - before.offset) / (after.offset - before.offset);
    before.channels.forEach((from, channel) => {
      ramp.data[4 * step + channel] = from + ((after.channels[channel] as number) - from) * share;
    });
  }
  premultiply(ramp.data);
  return ramp;
}
