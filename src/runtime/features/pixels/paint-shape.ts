/** Paints a shape into a raster, with no canvas. */
import type { Fill, LinearGradient, RadialGradient, Shape } from '../../symbols/art';
import { type ColorTransform, channelsOf, isTinted, recolor } from '../../symbols/color';
import type { Raster } from '../../symbols/effects';
import { IDENTITY, type Matrix, concat, invert } from '../../symbols/matrix';
import type { BitmapFill } from '../bitmaps';
import type { BitmapDataFill } from './bitmap-data';
import { decoded } from './decode';
import { boxOf, cutOut, premultiplied, rampOf, transformColors } from './raster';
import { type Contour, contoursOf, scan, strokeContours } from './scan';

/** Puts in `out` a fill's colour at a point of the fill's own space. */
type Sampler = (x: number, y: number, out: Float64Array) => void;

const RAMP_LENGTH = 256;
const MAX_FOCUS = 0.98;

export function paintShape(
  target: Raster,
  shape: Shape,
  toTarget: Matrix,
  color: ColorTransform,
): void {
  const { fill, stroke, nonZero = false } = shape;
  const contours = contoursOf(shape.path, toTarget);
  if (fill) paint(target, contours, nonZero, fill, toTarget, color);
  if (!stroke) return;
  const { a, b, c, d } = toTarget;
  const scale = stroke.unscaled ? 1 : Math.sqrt(((a + c) ** 2 + (b + d) ** 2) / 2);
  const outline = strokeContours(contours, Math.max(1, stroke.width * scale), stroke.cap);
  paint(target, outline, true, stroke.fill ?? stroke.color, toTarget, color);
}

function paint(
  target: Raster,
  contours: readonly Contour[],
  isNonZero: boolean,
  fill: Fill,
  toTarget: Matrix,
  color: ColorTransform,
): void {
  const { data, width } = target;
  const isPlain = typeof fill === 'string';
  const sample = isPlain ? undefined : samplerOf(fill, color);
  const pixel = Float64Array.from(
    premultiplied(channelsOf(isPlain ? recolor(fill, color) : '#00000000')),
  );
  const { a, b, c, d, tx, ty } = invert(concat(toTarget, (!isPlain && fill.matrix) || IDENTITY));
  scan(contours, isNonZero, target, (x, y, cover) => {
    sample?.(a * (x + 0.5) + c * (y + 0.5) + tx, b * (x + 0.5) + d * (y + 0.5) + ty, pixel);
    const kept = 1 - (cover * (pixel[3] as number)) / 255;
    for (let channel = 0, at = 4 * (y * width + x); channel < 4; channel++, at++)
      data[at] = (pixel[channel] as number) * cover + (data[at] as number) * kept;
  });
}

function samplerOf(fill: Exclude<Fill, string>, color: ColorTransform): Sampler {
  return 'stops' in fill ? gradientSampler(fill, color) : bitmapSampler(fill, color);
}

function gradientSampler(fill: LinearGradient | RadialGradient, color: ColorTransform): Sampler {
  const stops = fill.stops.map(([offset, stop]) => [offset, recolor(stop, color)] as const);
  const ramp = rampOf(stops, RAMP_LENGTH).data;
  const offsetAt = fill.kind === 'linear' ? alongLine(fill) : outFromFocus(fill);
  return (x, y, out) => {
    let offset = offsetAt(x, y);
    if (fill.spread === 'repeat') offset -= Math.floor(offset);
    if (fill.spread === 'reflect') offset = 1 - Math.abs((Math.abs(offset) % 2) - 1);
    const at = 4 * (Math.round(Math.max(0, Math.min(1, offset)) * (RAMP_LENGTH - 1)) || 0);
    for (let channel = 0; channel < 4; channel++) out[channel] = ramp[at + channel] as number;
  };
}

function alongLine({ from, to }: LinearGradient): (x: number, y: number) => number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return (x, y) => ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy);
}

function outFromFocus({
  center,
  radius,
  focus = 0,
}: RadialGradient): (x: number, y: number) => number {
  const shift = Math.max(-MAX_FOCUS, Math.min(MAX_FOCUS, focus));
  const room = 1 - shift * shift;
  return (x, y) => {
    const across = (x - center[0]) / radius - shift;
    const down = (y - center[1]) / radius;
    return (shift * across + Math.sqrt(across * across + room * down * down)) / room;
  };
}

function bitmapSampler(fill: BitmapFill | BitmapDataFill, color: ColorTransform): Sampler {
  let pixels: Raster = fill.kind === 'bitmap' ? decoded(fill.bitmap) : fill.bitmap;
  let fade = color.multiply[3];
  if (isTinted(color) || fade > 1) {
    transformColors((pixels = cutOut(pixels, boxOf(pixels))), color);
    fade = 1;
  }
  const { width, height, data } = pixels;
  const fit = fill.tiled
    ? (at: number, count: number): number => ((at % count) + count) % count
    : (at: number, count: number): number => Math.max(0, Math.min(count - 1, at));
  const add = (x: number, y: number, share: number, out: Float64Array): void => {
    const at = 4 * (fit(y, height) * width + fit(x, width));
    for (let channel = 0; channel < 4; channel++)
      out[channel] = (out[channel] as number) + (data[at + channel] ?? 0) * share * fade;
  };
  return (x, y, out) => {
    out[0] = out[1] = out[2] = out[3] = 0;
    if (!fill.smooth) return add(Math.floor(x), Math.floor(y), 1, out);
    const left = Math.floor(x - 0.5);
    const top = Math.floor(y - 0.5);
    const right = x - 0.5 - left || 0;
    const below = y - 0.5 - top || 0;
    add(left, top, (1 - right) * (1 - below), out);
    add(left + 1, top, right * (1 - below), out);
    add(left, top + 1, (1 - right) * below, out);
    add(left + 1, top + 1, right * below, out);
  };
}
