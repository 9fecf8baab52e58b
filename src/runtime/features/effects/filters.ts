/** Each filter with Flash's defaults for what is left out. */
import type {
  BevelFilter,
  BlurFilter,
  ColorMatrixFilter,
  ConvolutionFilter,
  DisplacementMapFilter,
  DropShadowFilter,
  GlowFilter,
  GradientFilter,
} from '../../symbols/effects';

type Settings<Kind> = Partial<Omit<Kind, 'kind'>>;

const BLURRING = { blurX: 4, blurY: 4, quality: 1 };
const CAST = { ...BLURRING, strength: 1, knockout: false, distance: 4, angle: 45 };

export function blur(settings?: Settings<BlurFilter>): BlurFilter {
  return { kind: 'blur', ...BLURRING, ...settings };
}

export function glow(settings?: Settings<GlowFilter>): GlowFilter {
  const size = { blurX: 6, blurY: 6, quality: 1, strength: 2 };
  return { kind: 'glow', color: '#ff0000', ...size, inner: false, knockout: false, ...settings };
}

export function dropShadow(settings?: Settings<DropShadowFilter>): DropShadowFilter {
  const switches = { inner: false, hideObject: false };
  return { kind: 'dropShadow', color: '#000000', ...CAST, ...switches, ...settings };
}

export function bevel(settings?: Settings<BevelFilter>): BevelFilter {
  const colors = { highlight: '#ffffff', shadow: '#000000' } as const;
  return { kind: 'bevel', ...colors, ...CAST, type: 'inner', ...settings };
}

export function gradientGlow(settings?: Settings<GradientFilter>): GradientFilter {
  return { kind: 'gradientGlow', stops: [], ...CAST, type: 'inner', ...settings };
}

export function gradientBevel(settings?: Settings<GradientFilter>): GradientFilter {
  return { ...gradientGlow(settings), kind: 'gradientBevel' };
}

export function colorMatrix(settings?: Settings<ColorMatrixFilter>): ColorMatrixFilter {
  const matrix = Array.from({ length: 20 }, (_, at) => (at % 6 === 0 ? 1 : 0));
  return { kind: 'colorMatrix', matrix, ...settings };
}

export function convolution(settings?: Settings<ConvolutionFilter>): ConvolutionFilter {
  return {
    kind: 'convolution',
    ...{ matrixX: 0, matrixY: 0, matrix: [], divisor: 1, bias: 0 },
    ...{ preserveAlpha: true, clamp: true, color: '#00000000' },
    ...settings,
  };
}

export function displacementMap(settings?: Settings<DisplacementMapFilter>): DisplacementMapFilter {
  return {
    kind: 'displacementMap',
    ...{ mapPoint: [0, 0], componentX: 0, componentY: 0, scaleX: 0, scaleY: 0 },
    ...{ mode: 'wrap', color: '#00000000' },
    ...settings,
  };
}
