import type { Bitmap } from '../../runtime/features/bitmaps';
import type { MorphSymbol } from '../../runtime/features/morphs';
import type { Fill, Shape, Stroke } from '../../runtime/symbols/art';
import { type Bounds, artBounds } from '../../runtime/symbols/geometry';
import { Bytes, signedWidth } from '../bytes';
import { NON_ZERO_WINDING, Tag } from '../format';
import { EdgeWriter } from './edges';
import { type Definition, rectangle } from './records';
import { StyleWriter, type Versions, isFlash8 } from './styles';

type IdOfBitmap = (bitmap: Bitmap) => number;

/** Each shape brings new styles, so it paints over the last. All must agree in `nonZero`. */
export function defineShape(
  shapes: readonly Shape[],
  bounds: Bounds,
  idOfBitmap: IdOfBitmap,
): Definition {
  const isLater = shapes.some(isFlash8);
  const body = rectangle(bounds);
  if (isLater) body.append(rectangle(bounds)).u8(shapes[0]?.nonZero ? NON_ZERO_WINDING : 0);
  const styles = new StyleWriter(isLater, idOfBitmap);
  const stylesOf = ({ fill, stroke }: Partial<Shape> = {}): Bytes =>
    styles.lists(fill ? [[fill]] : [], stroke ? [[stroke]] : []);

  // With one fill and one stroke at most, one bit picks either.
  const edges = new EdgeWriter(body.append(stylesOf(shapes[0])), 1);
  shapes.forEach((shape, index) => {
    const { path, fill, stroke } = shape;
    if (index > 0) edges.restyle(stylesOf(shape));
    edges.draw({ path, fill: fill ? 1 : 0, stroke: stroke ? 1 : 0, closing: fill ? [path] : [] });
  });
  return { code: isLater ? Tag.DefineShape4 : Tag.DefineShape3, body: edges.end() };
}

/** A morph has one set of styles, so all its strokes paint over all its fills. */
export function defineMorph({ name, from, to }: MorphSymbol, idOfBitmap: IdOfBitmap): Definition {
  const fills: Versions<Fill>[] = [];
  const strokes: Versions<Stroke>[] = [];
  const starts = new EdgeWriter(new Bytes(), signedWidth([from.length]));
  const ends = new EdgeWriter(new Bytes(), 0);
  from.forEach((start, index) => {
    const end = to[index];
    if (!end || letters(start) !== letters(end)) {
      throw new RangeError(`Shape tween "${name}" needs the same segments at both ends`);
    }
    const fill = start.fill ? fills.push([start.fill, end.fill ?? start.fill]) : 0;
    const stroke = start.stroke ? strokes.push([start.stroke, end.stroke ?? start.stroke]) : 0;
    const closing = fill ? [start.path, end.path] : [];
    starts.draw({ path: start.path, fill, stroke, closing });
    ends.draw({ path: end.path, closing });
  });

  const isLater = [...from, ...to].some(isFlash8);
  const boxes = rectangle(artBounds(from)).append(rectangle(artBounds(to)));
  const body = new Bytes().append(boxes);
  if (isLater) body.append(boxes).u8(0);
  const beforeEnds = new StyleWriter(isLater, idOfBitmap)
    .lists(fills, strokes)
    .append(starts.end());
  body.u32(beforeEnds.length).append(beforeEnds).append(ends.end());
  return { code: isLater ? Tag.DefineMorphShape2 : Tag.DefineMorphShape, body };
}

function letters({ path }: Shape): string {
  return path.map(([letter]) => letter).join('');
}
