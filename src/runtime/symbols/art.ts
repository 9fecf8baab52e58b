import type { Matrix } from './matrix';

/** `#rrggbb`, or `#rrggbbaa` with alpha. */
export type Color = `#${string}`;
export type Point = readonly [x: number, y: number];

/** Offsets rise from 0 to 1. A SWF holds fifteen stops at most, and eight before version 8. */
export type Stops = readonly (readonly [offset: number, color: Color])[];

interface Gradient {
  readonly stops: Stops;
  /** Moves the whole gradient, to squash or slant it. */
  readonly matrix?: Matrix;
  /** What lies beyond its ends. The default is the end's colour. */
  readonly spread?: 'reflect' | 'repeat';
}

export interface LinearGradient extends Gradient {
  readonly kind: 'linear';
  readonly from: Point;
  readonly to: Point;
}

export interface RadialGradient extends Gradient {
  readonly kind: 'radial';
  readonly center: Point;
  readonly radius: number;
  /** How far right of the centre the first colour lies, from -1 to 1 radius. */
  readonly focus?: number;
}

/** Every fill but a plain colour. A feature that paints another kind adds it here. */
export interface FillKinds {
  linear: LinearGradient;
  radial: RadialGradient;
}

export type Fill = Color | FillKinds[keyof FillKinds];

/** It is never drawn thinner than a pixel, so a width of 0 is Flash's hairline. */
export interface Stroke {
  readonly color: Color;
  readonly width: number;
  /** Painted in place of `color`. */
  readonly fill?: Fill;
  /** Ends and corners are round unless set, as every line was before Flash 8. */
  readonly cap?: 'butt' | 'square';
  readonly join?: 'bevel' | 'miter';
  readonly miterLimit?: number;
  /** Keeps its width on the stage, however its clip is scaled. */
  readonly unscaled?: boolean;
}

/** Flash has straight edges and quadratic curves, and nothing else. */
export type Segment =
  | readonly ['M' | 'L', x: number, y: number]
  | readonly ['Q', controlX: number, controlY: number, x: number, y: number];
export type Path = readonly Segment[];

/** A fill closes each contour, and leaves a hole where two overlap (even-odd). */
export interface Shape {
  readonly kind: 'shape';
  readonly path: Path;
  readonly fill?: Fill;
  readonly stroke?: Stroke;
  /** Overlapping contours that turn the same way leave no hole. */
  readonly nonZero?: boolean;
}

/** One line in the device's sans-serif font. `y` is the baseline; `x` is where `align` applies. */
export interface Text {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly color: Color;
  readonly align?: 'left' | 'center' | 'right';
  readonly bold?: boolean;
  /** It is squeezed if the device's font makes it any wider. */
  readonly maxWidth?: number;
}

export type Art = Shape | Text;

export function shape(path: Path, fill?: Fill, stroke?: Stroke): Shape {
  return { kind: 'shape', path, fill, stroke };
}

export function line(path: Path, color: Color, width: number): Shape {
  return { kind: 'shape', path, stroke: { color, width } };
}

export function text(
  words: string,
  [x, y]: Point,
  style: Pick<Text, 'size' | 'color' | 'align' | 'bold' | 'maxWidth'>,
): Text {
  return { kind: 'text', text: words, x, y, ...style };
}

/** A gradient whose colours are evenly spaced along a line. */
export function linear(from: Point, to: Point, ...colors: Color[]): Fill {
  return { kind: 'linear', from, to, stops: evenStops(colors) };
}

/** A gradient whose colours are evenly spaced from the centre out. */
export function radial(center: Point, radius: number, ...colors: Color[]): Fill {
  return { kind: 'radial', center, radius, stops: evenStops(colors) };
}

function evenStops(colors: Color[]): Stops {
  return colors.map((color, index) => [index / (colors.length - 1), color]);
}
