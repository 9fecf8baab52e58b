import type { Art, Point, Shape, Text } from './art';
import { type Matrix, sumInTwips } from './matrix';

/** A curve that bends by less than this, in pixels, is a line. */
const STRAIGHT = 1e-3;
/** The timeline cannot measure the device's font, so these shares of an em stand in for it. */
const LETTER = { width: 0.6, ascent: 1, descent: 0.25 };

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const NO_BOUNDS = boundsOf([]);

const boxes = new WeakMap<Shape | readonly Art[], Bounds>();

/**
 * Whether a point is in a fill, on a stroke or in the box of some text. Colour plays no part. A
 * hairline is a pixel wide, however much it is enlarged: `zoom` is asked only about those.
 */
export function artContains(art: readonly Art[], point: Point, zoom = (): number => 1): boolean {
  return art.some((item) =>
    item.kind === 'text' ? isWithin(textBounds(item), point) : shapeContains(item, point, zoom),
  );
}

/** A quick first test, which allocates nothing: whether a point is in the box round some art. */
export function isNearArt(art: readonly Art[], x: number, y: number): boolean {
  const box = artBounds(art);
  return isNear(box, x, y);
}

export function artBounds(art: readonly Art[]): Bounds {
  if (art.length === 0) return NO_BOUNDS;
  let box = boxes.get(art);
  if (!box) {
    const each = art.map((item) => (item.kind === 'text' ? textBounds(item) : shapeBounds(item)));
    boxes.set(art, (box = each.reduce(union, NO_BOUNDS)));
  }
  return box;
}

export function textBounds({ text, x, y, size, align = 'left' }: Text): Bounds {
  const width = text.length * size * LETTER.width;
  const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
  const [top, bottom] = [y - size * LETTER.ascent, y + size * LETTER.descent];
  return { left, top, right: left + width, bottom };
}

export function union(a: Bounds, b: Bounds): Bounds {
  if (!(b.left <= b.right)) return a;
  if (!(a.left <= a.right)) return b;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** The upright box round a box that a matrix has moved, in whole twips. */
export function movedBounds(bounds: Bounds, { a, b, c, d, tx, ty }: Matrix): Bounds {
  const { left, top, right, bottom } = bounds;
  if (!(left <= right)) return NO_BOUNDS;
  // The signs tell which corner ends up outermost on each side.
  return {
    left: sumInTwips(a, a < 0 ? right : left, c, c < 0 ? bottom : top, tx),
    top: sumInTwips(b, b < 0 ? right : left, d, d < 0 ? bottom : top, ty),
    right: sumInTwips(a, a < 0 ? left : right, c, c < 0 ? top : bottom, tx),
    bottom: sumInTwips(b, b < 0 ? left : right, d, d < 0 ? top : bottom, ty),
  };
}

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function isWithin({ left, top, right, bottom }: Bounds, point: Point): boolean {
  return point[0] >= left && point[0] <= right && point[1] >= top && point[1] <= bottom;
}

/** With half a pixel to spare: a line is a pixel wide at least, which its box may not be. */
function isNear({ left, top, right, bottom }: Bounds, x: number, y: number): boolean {
  return x >= left - 0.5 && x <= right + 0.5 && y >= top - 0.5 && y <= bottom + 0.5;
}

function shapeContains(shape: Shape, point: Point, zoom: () => number): boolean {
  const [x, y] = point;
  if (!isNear(shapeBounds(shape), x, y)) return false;
  const { width = 0 } = shape.stroke ?? {};
  const reach = (shape.stroke && width < 1 ? Math.max(width, 1 / Math.max(zoom(), 1)) : width) / 2;
  let winding = 0;
  let isOnStroke = false;
  let pen: Point = [0, 0];
  let start = pen;
  const lineTo = (to: Point, isDrawn = true): void => {
    const from = pen;
    pen = to;
    isOnStroke ||= isDrawn && reach > 0 && distanceToEdge(point, from, to) <= reach;
    const [rise, straddles] = [to[1] - from[1], from[1] > y !== to[1] > y];
    if (straddles && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / rise)
      winding += Math.sign(rise);
  };
  // From far enough away a curve is as good as its chord, so only the part near the point is halved.
  const curveTo = (control: Point, to: Point): void => {
    const isClose = !isOnStroke && isWithin(boundsOf([pen, control, to], reach), point);
    if (!isClose || !(distanceToEdge(control, pen, to) > STRAIGHT)) return lineTo(to);
    const [first, second] = [between(pen, control), between(control, to)];
    curveTo(first, between(first, second));
    curveTo(second, to);
  };
  for (const segment of shape.path) {
    const next: Point = [segment[1], segment[2]];
    if (segment[0] === 'Q') curveTo(next, [segment[3], segment[4]]);
    else if (segment[0] === 'L') lineTo(next);
    else {
      lineTo(start, false);
      start = pen = next;
    }
  }
  lineTo(start, false);
  return isOnStroke || ((shape.nonZero ? winding : winding % 2) !== 0 && shape.fill !== undefined);
}

function between(from: Point, to: Point, share = 0.5): Point {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

function distanceToEdge([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return Math.hypot(x - ax - t * dx, y - ay - t * dy);
}

function shapeBounds(shape: Shape): Bounds {
  const known = boxes.get(shape);
  if (known) return known;
  const points: Point[] = [];
  for (const segment of shape.path) {
    const next: Point = [segment[1], segment[2]];
    if (segment[0] !== 'Q') {
      points.push(next);
      continue;
    }
    const from = points.at(-1) ?? [0, 0];
    const to: Point = [segment[3], segment[4]];
    for (const axis of [0, 1] as const) {
      // Where it turns back along this axis.
      const t = (from[axis] - next[axis]) / (from[axis] - 2 * next[axis] + to[axis]);
      if (t > 0 && t < 1) points.push(between(between(from, next, t), between(next, to, t), t));
    }
    points.push(to);
  }
  const box = boundsOf(points, (shape.stroke?.width ?? 0) / 2);
  boxes.set(shape, box);
  return box;
}
