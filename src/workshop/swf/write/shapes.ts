import type { Fill, Point, Shape } from '../../../runtime/timeline/art';
import { artBounds, boundsOf } from '../../../runtime/timeline/geometry';
import { type Bytes, signedWidth } from '../bytes';
import { matrix, rectangle, rgba, twips } from './records';

const FILL_TYPES = { solid: 0x00, linear: 0x10, radial: 0x12 };
/** Every gradient is drawn on a square this many pixels wide, and then moved into place. */
const GRADIENT_SQUARE = 1638.4;
const MAX_EDGE_BITS = 17;

interface StyleChange {
  readonly moveTo?: Point;
  readonly fill?: boolean;
  readonly line?: boolean;
  readonly newStyles?: Shape;
}

/** The body of a DefineShape3 after its id. Each shape brings new styles, so it paints over the last. */
export function shapeBody(shapes: readonly [Shape, ...Shape[]]): Bytes {
  const { left, top, right, bottom } = artBounds(shapes);
  const out = rectangle(
    boundsOf(
      [
        [left, top],
        [right, bottom],
      ],
      1,
    ),
  ).align();
  shapes.forEach((shape, index) => {
    if (index === 0) writeStyles(out, shape);
    else writeChange(out, { moveTo: [0, 0], fill: false, line: false, newStyles: shape });
    writePath(out, shape);
  });
  return out.bits(6, 0);
}

function writeStyles(out: Bytes, { fill, stroke }: Shape): void {
  out.u8(fill ? 1 : 0);
  if (fill) writeFill(out, fill);
  out.u8(stroke ? 1 : 0);
  if (stroke) out.u16(twips(stroke.width)).append(rgba(stroke.color));
  // With one fill and one line at most, one bit picks either.
  out.bits(4, 1, 1);
}

function writeFill(out: Bytes, fill: Fill): void {
  if (typeof fill === 'string') {
    out.u8(FILL_TYPES.solid).append(rgba(fill));
    return;
  }
  if (fill.kind === 'bitmap') throw new RangeError('A bitmap fill cannot be published');
  const [[x0, y0], [x1, y1]] = fill.kind === 'linear' ? [fill.from, fill.to] : diameterOf(fill);
  const scale = Math.hypot(x1 - x0, y1 - y0) / GRADIENT_SQUARE;
  const rotation = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  out.u8(FILL_TYPES[fill.kind]).append(matrix({ x, y, scaleX: scale, scaleY: scale, rotation }));
  out.u8(fill.stops.length);
  for (const [offset, color] of fill.stops) out.u8(Math.round(offset * 255)).append(rgba(color));
}

function diameterOf({ center: [x, y], radius }: { center: Point; radius: number }): [Point, Point] {
  return [
    [x - radius, y],
    [x + radius, y],
  ];
}

/** Points here are in twips. */
function writePath(out: Bytes, { path, fill, stroke }: Shape): void {
  let start: Point = [0, 0];
  let pen = start;
  const drawThrough = (...points: Point[]): void => {
    const deltas = points.flatMap((point) => {
      const delta = [point[0] - pen[0], point[1] - pen[1]];
      pen = point;
      return delta;
    });
    writeEdge(out, deltas);
  };
  // A fill needs a closed contour, but the stroke must not follow the closing edge.
  const close = (): void => {
    if (!fill || (pen[0] === start[0] && pen[1] === start[1])) return;
    writeChange(out, { line: false });
    drawThrough(start);
  };
  for (const segment of path) {
    const point: Point = [twips(segment[1]), twips(segment[2])];
    if (segment[0] === 'Q') drawThrough(point, [twips(segment[3]), twips(segment[4])]);
    else if (segment[0] === 'L') drawThrough(point);
    else {
      close();
      pen = start = point;
      writeChange(out, { moveTo: point, fill: fill !== undefined, line: stroke !== undefined });
    }
  }
  close();
}

function writeChange(out: Bytes, { moveTo, fill, line, newStyles }: StyleChange): void {
  const fields = [newStyles, line, fill, undefined, moveTo];
  out.bits(1, false, ...fields.map((field) => field !== undefined));
  if (moveTo) out.sized(5, ...moveTo);
  if (fill !== undefined) out.bits(1, fill);
  if (line !== undefined) out.bits(1, line);
  if (newStyles) writeStyles(out, newStyles);
}

/** Two deltas make a straight edge, four a curve. */
function writeEdge(out: Bytes, deltas: number[]): void {
  const width = Math.max(2, signedWidth(deltas));
  if (width > MAX_EDGE_BITS) throw new RangeError('An edge over 3276 px is too long for a SWF');
  const isStraight = deltas.length === 2;
  out.bits(1, true, isStraight).bits(4, width - 2);
  if (isStraight) out.bits(1, true);
  out.bits(width, ...deltas);
}
