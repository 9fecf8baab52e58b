/** Glows, shadows and bevels. Each blurs the picture's alpha, and looks a colour up by the result. */
import type { Point, Stops } from '../../symbols/art';
import type {
  BevelFilter,
  DropShadowFilter,
  GlowFilter,
  GradientFilter,
  Raster,
  Side,
} from '../../symbols/effects';
import { blurred } from './blur';
import { rampOf } from './raster';

export type ShadingFilter = GlowFilter | DropShadowFilter | BevelFilter | GradientFilter;

/** The steps of a ramp on each side of its middle. */
const STEPS = 255;

/** In whole pixels. */
export function offsetOf(filter: ShadingFilter, zoom: number): Point {
  if (filter.kind === 'glow') return [0, 0];
  const [length, radians] = [filter.distance * zoom, (filter.angle * Math.PI) / 180];
  return [Math.round(length * Math.cos(radians)) | 0, Math.round(length * Math.sin(radians)) | 0];
}

export function sideOf(filter: ShadingFilter): Side {
  if ('type' in filter) return filter.type;
  if (filter.inner) return 'inner';
  return filter.kind === 'dropShadow' && filter.hideObject && !filter.knockout ? 'full' : 'outer';
}

function stopsOf(filter: ShadingFilter): Stops {
  if ('stops' in filter) return filter.stops;
  const clear = (color: string): `#${string}` => `#${color.slice(1, 7)}00`;
  if (filter.kind !== 'bevel') {
    return [
      [0, clear(filter.color)],
      [1, filter.color],
    ];
  }
  return [
    [0, filter.shadow],
    [0.5, clear(filter.shadow)],
    [0.5, clear(filter.highlight)],
    [1, filter.highlight],
  ];
}

/** In place. */
export function shade(picture: Raster, filter: ShadingFilter, zoom: number): void {
  const { width, height, data } = picture;
  const alphas = new Uint8ClampedArray(width * height);
  for (let at = 0; at < alphas.length; at++) alphas[at] = data[4 * at + 3] as number;
  const soft = blurred(alphas, picture, filter, zoom);
  const softAt = (x: number, y: number): number =>
    x >= 0 && x < width && y >= 0 && y < height ? (soft[y * width + x] as number) : 0;

  const [dx, dy] = offsetOf(filter, zoom);
  const side = sideOf(filter);
  const [isInner, isOuter] = [side === 'inner', side === 'outer'];
  const isBevel = filter.kind === 'bevel' || filter.kind === 'gradientBevel';
  const isKept = !filter.knockout && !(filter.kind === 'dropShadow' && filter.hideObject);
  const ramp = rampOf(stopsOf(filter), (isBevel ? 2 * STEPS : STEPS) + 1).data;
  const strength = Math.max(0, filter.strength) || 0;

  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const cover = (data[at + 3] as number) / 255;
      const room = isInner ? cover : isOuter ? 1 - cover : 1;
      if (room === 0 && isKept) continue;
      const cast = softAt(x - dx, y - dy);
      const amount = isBevel ? softAt(x + dx, y + dy) - cast : isInner ? STEPS - cast : cast;
      const step = Math.max(-STEPS, Math.min(STEPS, Math.round(amount * strength)));
      const color = 4 * (isBevel ? step + STEPS : step);
      const kept = !isKept ? 0 : isOuter ? 1 : 1 - (ramp[color + 3] as number) / 255;
      data[at] = (ramp[color] as number) * room + (data[at] as number) * kept;
      data[at + 1] = (ramp[color + 1] as number) * room + (data[at + 1] as number) * kept;
      data[at + 2] = (ramp[color + 2] as number) * room + (data[at + 2] as number) * kept;
      data[at + 3] = (ramp[color + 3] as number) * room + (data[at + 3] as number) * kept;
    }
  }
}
