import type { Art, Point, Shape } from './art';

const LINES_PER_CURVE = 8;

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A shape with its curves cut into short straight lines. */
interface Outline extends Bounds {
  readonly contours: readonly Point[][];
}

const outlines = new WeakMap<Shape, Outline>();
const boxes = new WeakMap<readonly Art[], Bounds>();

/** Whether a point is inside a fill or on a stroke. Colour and alpha play no part, nor does text. */
export function artContains(art: readonly Art[], point: Point): boolean {
  for (const item of art) if (item.kind === 'shape' && shapeContains(item, point)) return true;
  return false;
}

/** A quick first test, which allocates nothing: whether a point is in the box round some art. */
export function isNearArt(art: readonly Art[], x: number, y: number): boolean {
  let box = boxes.get(art);
  if (!box) boxes.set(art, (box = boundsOf(cornersOf(art))));
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** The corners of each shape's bounding box. */
export function cornersOf(art: readonly Art[]): Point[] {
  return art.flatMap((item): Point[] => {
    if (item.kind !== 'shape') return [];
    const { left, top, right, bottom } = outlineOf(item);
    return [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
  });
}

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function isWithin({ left, top, right, bottom }: Bounds, point: Point): boolean {
  return point[0] >= left && point[0] <= right && point[1] >= top && point[1] <= bottom;
}

function shapeContains(shape: Shape, point: Point): boolean {
  const outline = outlineOf(shape);
  if (!isWithin(outline, point)) return false;
  const [x, y] = point;
  let inside = false;
  for (const contour of outline.contours) {
    for (let index = 0; index < contour.length; index++) {
      const a = contour[index] as Point;
      const next = contour[index + 1];
      if (next && shape.stroke && distanceToEdge(point, a, next) <= shape.stroke.width / 2) {
        return true;
      }
      const b = next ?? contour[0] ?? a;
      const straddles = a[1] > y !== b[1] > y;
      if (straddles && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
    }
  }
  return inside && shape.fill !== undefined;
}

function distanceToEdge([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return Math.hypot(x - ax - t * dx, y - ay - t * dy);
}

function outlineOf(shape: Shape): Outline {
  const known = outlines.get(shape);
  if (known) return known;
  const contours: Point[][] = [];
  for (const segment of shape.path) {
    if (segment[0] === 'M') contours.push([]);
    const contour = contours.at(-1) ?? [];
    if (segment[0] !== 'Q') {
      contour.push([segment[1], segment[2]]);
      continue;
    }
    const [, cx, cy, x, y] = segment;
    const [x0, y0] = contour.at(-1) ?? [0, 0];
    for (let step = 1; step <= LINES_PER_CURVE; step++) {
      const t = step / LINES_PER_CURVE;
      const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
      contour.push([a * x0 + b * cx + c * x, a * y0 + b * cy + c * y]);
    }
  }
  const outline = { contours, ...boundsOf(contours.flat(), (shape.stroke?.width ?? 0) / 2) };
  outlines.set(shape, outline);
  return outline;
}
