import type { Bitmap } from '../../runtime/features/bitmaps';
import type {
  Fill,
  LinearGradient,
  RadialGradient,
  Shape,
  Stroke,
} from '../../runtime/symbols/art';
import {
  IDENTITY,
  type Matrix,
  TWIPS_PER_PIXEL,
  concat,
  matrixOf,
} from '../../runtime/symbols/matrix';
import { Bytes } from '../bytes';
import { BitmapFillFlag, CAPS, FillType, GRADIENT_REACH, JOINS, SPREADS } from '../format';
import { flagsOf, matrix, rgba, twips } from './records';

/** A style, and in a shape tween the one that it becomes. Each field is written for each in turn. */
export type Versions<Style> = readonly [Style, ...Style[]];

const OLD_MOST_STOPS = 8;
/** Flash's default. */
const MITER_LIMIT = 3;

/** Whether a shape has something that came with Flash 8, and so needs the later kind of tag. */
export function isFlash8({ fill, stroke, nonZero }: Shape): boolean {
  if (nonZero || stroke?.fill || stroke?.cap || stroke?.join || stroke?.unscaled) return true;
  if (typeof fill !== 'object' || !('stops' in fill)) return false;
  return Boolean(fill.spread ?? focusOf(fill)) || fill.stops.length > OLD_MOST_STOPS;
}

export class StyleWriter {
  constructor(
    private readonly isFlash8: boolean,
    private readonly idOfBitmap: (bitmap: Bitmap) => number,
  ) {}

  lists(fills: readonly Versions<Fill>[], strokes: readonly Versions<Stroke>[]): Bytes {
    const out = new Bytes();
    const count = ({ length }: readonly unknown[]): Bytes =>
      length < 0xff ? out.u8(length) : out.u8(0xff).u16(length);
    count(fills);
    for (const fill of fills) this.fill(out, fill);
    count(strokes);
    for (const stroke of strokes) this.stroke(out, stroke);
    return out;
  }

  private fill(out: Bytes, versions: Versions<Fill>): void {
    const [fill] = versions;
    if (typeof fill === 'string') {
      out.u8(FillType.solid);
      for (const color of alike(fill, versions)) out.append(rgba(color));
    } else if (fill.kind === 'bitmapData') {
      throw new RangeError('In a SWF, only a script can fill with a BitmapData');
    } else if (fill.kind === 'bitmap') {
      out.u8(
        FillType.bitmap |
          flagsOf(BitmapFillFlag, { clipped: !fill.tiled, hardEdged: !fill.smooth }),
      );
      out.u16(this.idOfBitmap(fill.bitmap));
      for (const each of alike(fill, versions))
        out.append(matrix(scaled(each.matrix ?? IDENTITY, TWIPS_PER_PIXEL)));
    } else {
      writeGradient(out, fill, alike(fill, versions));
    }
  }

  private stroke(out: Bytes, versions: Versions<Stroke>): void {
    for (const { width } of versions) out.u16(twips(width));
    const [{ cap, join, miterLimit = MITER_LIMIT, fill, unscaled = false }, ...later] = versions;
    if (this.isFlash8) {
      out
        .bits(2, CAPS.indexOf(cap), JOINS.indexOf(join))
        .bits(1, fill !== undefined, unscaled, unscaled);
      out.u8(CAPS.indexOf(cap));
      if (join === 'miter') out.u16(Math.round(miterLimit * 256));
    }
    if (fill) this.fill(out, [fill, ...later.map((stroke) => stroke.fill ?? stroke.color)]);
    else for (const { color } of versions) out.append(rgba(color));
  }
}

function writeGradient(
  out: Bytes,
  first: LinearGradient | RadialGradient,
  versions: readonly (typeof first)[],
): void {
  const isFocal = versions.some(focusOf);
  out.u8(isFocal ? FillType.focal : FillType[first.kind]);
  for (const gradient of versions) out.append(matrix(gradientMatrix(gradient)));
  out.bits(2, SPREADS.indexOf(first.spread), 0).bits(4, first.stops.length);
  first.stops.forEach((stop, index) => {
    for (const { stops } of versions) {
      const [offset, color] = stops[index] ?? stop;
      out.u8(Math.round(offset * 255)).append(rgba(color));
    }
  });
  if (isFocal) for (const gradient of versions) out.u16(Math.round(focusOf(gradient) * 256));
}

function gradientMatrix(gradient: LinearGradient | RadialGradient): Matrix {
  let own: Matrix;
  if (gradient.kind === 'radial') {
    const { center, radius } = gradient;
    own = matrixOf({ x: center[0], y: center[1], scaleX: radius, scaleY: radius });
  } else {
    const [[x0, y0], [x1, y1]] = [gradient.from, gradient.to];
    const [a, b] = [(x1 - x0) / 2, (y1 - y0) / 2];
    own = { a, b, c: -b, d: a, tx: x0 + a, ty: y0 + b };
  }
  return scaled(concat(gradient.matrix ?? IDENTITY, own), 1 / GRADIENT_REACH);
}

function focusOf(gradient: LinearGradient | RadialGradient): number {
  return gradient.kind === 'radial' ? (gradient.focus ?? 0) : 0;
}

function scaled(outer: Matrix, scale: number): Matrix {
  return concat(outer, matrixOf({ scaleX: scale, scaleY: scale }));
}

function alike<Kind extends Fill>(first: Kind, versions: Versions<Fill>): readonly Kind[] {
  const kindOf = (fill: Fill): string => (typeof fill === 'string' ? 'color' : fill.kind);
  if (versions.every((fill) => kindOf(fill) === kindOf(first))) return versions as Versions<Kind>;
  throw new RangeError('A shape tween needs the same kinds of fill at both ends');
}
