/** Flash 8's filters and blend modes, as data. The `effects` feature draws them. */
import type { Color, Point, Stops } from './art';

/** Red, green, blue and alpha, row by row. Each colour is already multiplied by its alpha. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Sizes are in the stage's pixels, however the instance is scaled or turned. */
export interface Blurring {
  readonly blurX: number;
  readonly blurY: number;
  /** How many times it is blurred, from 0 to 15. Three times is close to a Gaussian blur. */
  readonly quality: number;
}

interface Shading extends Blurring {
  readonly strength: number;
  /** Cuts the instance itself away. */
  readonly knockout: boolean;
}

interface Cast {
  readonly distance: number;
  /** The way in which the light falls, in degrees clockwise from the right. */
  readonly angle: number;
}

/** Whether it lies on the instance, round it, or both. */
export type Side = 'inner' | 'outer' | 'full';

export interface BlurFilter extends Blurring {
  readonly kind: 'blur';
}

export interface GlowFilter extends Shading {
  readonly kind: 'glow';
  readonly color: Color;
  readonly inner: boolean;
}

export interface DropShadowFilter extends Shading, Cast {
  readonly kind: 'dropShadow';
  readonly color: Color;
  readonly inner: boolean;
  readonly hideObject: boolean;
}

export interface BevelFilter extends Shading, Cast {
  readonly kind: 'bevel';
  readonly highlight: Color;
  readonly shadow: Color;
  readonly type: Side;
}

/** A glow's stops run from its rim inward, and a bevel's from its shadow to its highlight. */
export interface GradientFilter extends Shading, Cast {
  readonly kind: 'gradientGlow' | 'gradientBevel';
  readonly stops: Stops;
  readonly type: Side;
}

export interface ColorMatrixFilter {
  readonly kind: 'colorMatrix';
  /** A row for each of red, green, blue and alpha: the shares of those four, and a number to add. */
  readonly matrix: readonly number[];
}

export interface ConvolutionFilter {
  readonly kind: 'convolution';
  /** How many columns and rows `matrix` has. */
  readonly matrixX: number;
  readonly matrixY: number;
  readonly matrix: readonly number[];
  readonly divisor: number;
  readonly bias: number;
  readonly preserveAlpha: boolean;
  /** Beyond the edge lies the edge's own colour, or else `color`. */
  readonly clamp: boolean;
  readonly color: Color;
}

/** Only a script can apply one: a SWF has no way to store it. */
export interface DisplacementMapFilter {
  readonly kind: 'displacementMap';
  /** A `BitmapData`. */
  readonly map?: Raster & { readonly revision?: number };
  readonly mapPoint: Point;
  /** The channels of the map that move a pixel across and down: 1 red, 2 green, 4 blue, 8 alpha. */
  readonly componentX: number;
  readonly componentY: number;
  readonly scaleX: number;
  readonly scaleY: number;
  /** What a pixel shows that would come from beyond the edge. */
  readonly mode: 'wrap' | 'clamp' | 'ignore' | 'color';
  readonly color: Color;
}

export type Filter =
  | BlurFilter
  | GlowFilter
  | DropShadowFilter
  | BevelFilter
  | GradientFilter
  | ColorMatrixFilter
  | ConvolutionFilter
  | DisplacementMapFilter;

/** In the order of their numbers, which start at 1. */
export const BLEND_MODES = [
  'normal',
  'layer',
  'multiply',
  'screen',
  'lighten',
  'darken',
  'difference',
  'add',
  'subtract',
  'invert',
  'alpha',
  'erase',
  'overlay',
  'hardlight',
] as const;

export type BlendMode = (typeof BLEND_MODES)[number];

/** What is done to an instance's picture as a whole. */
export interface Effects {
  /** Applied in turn. A tween moves their numbers and colours, if both its ends list the same kinds. */
  readonly filters?: readonly Filter[];
  readonly blendMode?: BlendMode;
  readonly cacheAsBitmap?: boolean;
  /** Fills the box round it. */
  readonly opaqueBackground?: Color;
}
