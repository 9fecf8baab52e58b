/**
 * Applies filters to pixels. Safari's canvas has no `filter`, and EaselJS's blur is not Flash's.
 * Throughout, `zoom` is how many of the pixels make one of the stage's.
 */
import type { Point } from '../../symbols/art';
import { channelsOf } from '../../symbols/color';
import type {
  ColorMatrixFilter,
  ConvolutionFilter,
  DisplacementMapFilter,
  Filter,
  Raster,
} from '../../symbols/effects';
import type { Bounds } from '../../symbols/geometry';
import { blurred, spreadOf } from './blur';
import { grown, premultiplied, premultiply, unpremultiply, wordsOf } from './raster';
import { offsetOf, shade } from './shading';

/** A map's channel at this value moves nothing. */
const NEUTRAL = 128;
/** Of the stage's pixels. A script may ask for a shadow at any distance, and memory must not follow. */
const FARTHEST = 1024;

/** A box of a picture, with the room round it that some filters need. */
export function filteredBox(box: Bounds, filters: readonly Filter[], zoom: number): Bounds {
  return filters.reduce((inner, filter) => {
    if (filter.kind === 'convolution')
      return grown(inner, filter.matrixX >> 1, filter.matrixY >> 1);
    if (!('quality' in filter)) return inner;
    const { left, top, right, bottom } = grown(inner, ...spreadOf(filter, zoom));
    const [x, y] = filter.kind === 'blur' ? [0, 0] : offsetOf(filter, zoom);
    const isBothWays = filter.kind === 'bevel' || filter.kind === 'gradientBevel';
    const [backX, backY] = isBothWays ? [-x, -y] : [0, 0];
    return {
      left: left + Math.min(x, backX),
      top: top + Math.min(y, backY),
      right: right + Math.max(x, backX),
      bottom: bottom + Math.max(y, backY),
    };
  }, box);
}

/** A box, with all round it from which filters could bring something into it. */
export function withSources(box: Bounds, filters: readonly Filter[], zoom: number): Bounds {
  const reach = filteredBox({ left: 0, top: 0, right: 0, bottom: 0 }, filters, zoom);
  const [x, y] = [Math.max(-reach.left, reach.right), Math.max(-reach.top, reach.bottom)];
  return grown(box, Math.min(x, FARTHEST * zoom), Math.min(y, FARTHEST * zoom));
}

/** In place. `corner` is where the instance's own box starts, from which a map is laid out. */
export function applyFilters(
  picture: Raster,
  filters: readonly Filter[],
  zoom = 1,
  corner: Point = [0, 0],
): void {
  if (picture.data.length === 0) return;
  for (const filter of filters) {
    if (filter.kind === 'blur') picture.data.set(blurred(picture.data, picture, filter, zoom));
    else if (filter.kind === 'colorMatrix') mixChannels(picture, filter);
    else if (filter.kind === 'convolution') convolve(picture, filter);
    else if (filter.kind === 'displacementMap') displace(picture, filter, zoom, corner);
    else shade(picture, filter, zoom);
  }
}

function mixChannels({ data }: Raster, { matrix }: ColorMatrixFilter): void {
  const terms = Float64Array.from({ length: 20 }, (_, at) => matrix[at] ?? 0);
  unpremultiply(data);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (alpha === 0) continue;
    const red = data[at] as number;
    const green = data[at + 1] as number;
    const blue = data[at + 2] as number;
    for (let channel = 0, row = 0; channel < 4; channel++, row += 5) {
      data[at + channel] =
        (terms[row] as number) * red +
        (terms[row + 1] as number) * green +
        (terms[row + 2] as number) * blue +
        (terms[row + 3] as number) * alpha +
        (terms[row + 4] as number);
    }
  }
  premultiply(data);
}

function within(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, value));
}

function convolve({ width, height, data }: Raster, filter: ConvolutionFilter): void {
  const { matrixX, matrixY, matrix, bias, clamp } = filter;
  if (matrixX * matrixY === 0) return;
  const taps = matrix.slice(0, matrixX * matrixY).flatMap((weight, at) => {
    const [dx, dy] = [(at % matrixX) - (matrixX >> 1), Math.floor(at / matrixX) - (matrixY >> 1)];
    return weight ? { dx, dy, weight: weight / (filter.divisor || 1) } : [];
  });
  unpremultiply(data);
  // One more pixel holds the colour that lies beyond the edge.
  const source = new Uint8ClampedArray(data.length + 4);
  source.set(data);
  source.set(channelsOf(filter.color), data.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      let [red, green, blue, alpha] = [bias, bias, bias, bias];
      for (const { dx, dy, weight } of taps) {
        const column = within(x + dx, width);
        const row = within(y + dy, height);
        const isThere = clamp || (column === x + dx && row === y + dy);
        const from = isThere ? 4 * (row * width + column) : data.length;
        red += weight * (source[from] as number);
        green += weight * (source[from + 1] as number);
        blue += weight * (source[from + 2] as number);
        alpha += weight * (source[from + 3] as number);
      }
      data[at] = red;
      data[at + 1] = green;
      data[at + 2] = blue;
      if (!filter.preserveAlpha) data[at + 3] = alpha;
    }
  }
  premultiply(data);
}

function displace(
  picture: Raster,
  filter: DisplacementMapFilter,
  zoom: number,
  [left, top]: Point,
): void {
  const { map, mapPoint, mode } = filter;
  if (!map) return;
  const { width, height } = picture;
  const [target, source] = [wordsOf(picture), wordsOf(picture).slice()];
  const beyond = premultiplied(channelsOf(filter.color));
  const moves = map.data.slice();
  unpremultiply(moves);
  const mover = (component: number, scale: number): ((at: number) => number) => {
    const channel = [1, 2, 4, 8].indexOf(component);
    if (channel < 0) return () => 0;
    return (at) => Math.round((((moves[at + channel] as number) - NEUTRAL) * scale * zoom) / 256);
  };
  const across = mover(filter.componentX, filter.scaleX);
  const down = mover(filter.componentY, filter.scaleY);
  const fit =
    mode === 'wrap' ? (at: number, count: number) => ((at % count) + count) % count : within;

  for (let y = 0; y < height; y++) {
    const mapY = Math.floor((y - top) / zoom - mapPoint[1]);
    for (let x = 0; x < width && mapY >= 0 && mapY < map.height; x++) {
      const mapX = Math.floor((x - left) / zoom - mapPoint[0]);
      if (mapX < 0 || mapX >= map.width) continue;
      const at = 4 * (mapY * map.width + mapX);
      const fromX = x + across(at);
      const fromY = y + down(at);
      const column = fit(fromX, width);
      const row = fit(fromY, height);
      if ((column === fromX && row === fromY) || mode === 'wrap' || mode === 'clamp')
        target[y * width + x] = source[row * width + column] as number;
      else if (mode === 'color') picture.data.set(beyond, 4 * (y * width + x));
    }
  }
}
