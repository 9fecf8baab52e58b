/** Between a script's filters and those that an instance has. */
import type { Filter } from '../../symbols/effects';
import { alphaOf, rgbOf } from '../engine/conversions';
import {
  BevelFilter,
  BitmapFilter,
  BlurFilter,
  ColorMatrixFilter,
  ConvolutionFilter,
  DropShadowFilter,
  GlowFilter,
  GradientBevelFilter,
  GradientGlowFilter,
  TO_FILTER,
} from './filters';

/** A copy of what a script gave, for each filter that came from one. */
const originals = new WeakMap<Filter, BitmapFilter>();

export function filterIn(value: unknown): Filter {
  const given = value instanceof BitmapFilter ? value : new BitmapFilter();
  const filter = given[TO_FILTER]();
  originals.set(filter, BitmapFilter.prototype.clone.call(given));
  return filter;
}

export function objectOfFilter(filter: Filter): BitmapFilter {
  const original = originals.get(filter);
  if (original) return BitmapFilter.prototype.clone.call(original);
  if (filter.kind === 'displacementMap') return new BitmapFilter();
  if (filter.kind === 'colorMatrix') return new ColorMatrixFilter([...filter.matrix]);
  if (filter.kind === 'convolution') {
    const { matrixX, matrixY, matrix, divisor, bias, preserveAlpha, clamp, color } = filter;
    return new ConvolutionFilter(
      matrixX,
      matrixY,
      [...matrix],
      divisor,
      bias,
      preserveAlpha,
      clamp,
      rgbOf(color),
      alphaOf(color),
    );
  }
  const { blurX, blurY, quality } = filter;
  if (filter.kind === 'blur') return new BlurFilter(blurX, blurY, quality);
  const { strength, knockout } = filter;
  const shading = [blurX, blurY, strength, quality] as const;
  if (filter.kind === 'glow')
    return new GlowFilter(
      rgbOf(filter.color),
      alphaOf(filter.color),
      ...shading,
      filter.inner,
      knockout,
    );
  const { distance, angle } = filter;
  if (filter.kind === 'dropShadow') {
    const { color, inner, hideObject } = filter;
    return new DropShadowFilter(
      distance,
      angle,
      rgbOf(color),
      alphaOf(color),
      ...shading,
      inner,
      knockout,
      hideObject,
    );
  }
  if (filter.kind === 'bevel') {
    const { highlight, shadow, type } = filter;
    const colors = [rgbOf(highlight), alphaOf(highlight), rgbOf(shadow), alphaOf(shadow)] as const;
    return new BevelFilter(distance, angle, ...colors, ...shading, type, knockout);
  }
  const { kind, stops, type } = filter;
  return new (kind === 'gradientGlow' ? GradientGlowFilter : GradientBevelFilter)(
    distance,
    angle,
    stops.map(([, color]) => rgbOf(color)),
    stops.map(([, color]) => alphaOf(color)),
    stops.map(([offset]) => Math.round(offset * 255)),
    ...shading,
    type,
    knockout,
  );
}
