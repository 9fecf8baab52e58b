import type { Art, Point, Shape, Text } from './art';
import { type Matrix, sumInTwips } from './matrix';

const LINES_PER_CURVE = 8;
/** The timeline cannot measure the device's font, so these shares of an em stand in for it. */
const LETTER = { width: 0.6, ascent: 1, descent: 0.25 };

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

export const NO_BOUNDS = boundsOf([]);

const outlines = new WeakMap<Shape, Outline>();
const boxes = new WeakMap<readonly Art[], Bounds>();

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
    const each = art.map((item) => (item.kind === 'text' ? textBounds(item) : outlineOf(item)));
    const { left, top, right, bottom } = each.reduce(union, NO_BOUNDS);
    boxes.set(art, (box = { left, top, right, bottom }));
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
  const outline = outlineOf(shape);
  const [x, y] = point;
  if (!isNear(outline, x, y)) return false;
  const { width = 0 } = shape.stroke ?? {};
  const reach = (shape.stroke && width < 1 ? Math.max(width, 1 / Math.max(zoom(), 1)) : width) / 2;
  let winding = 0;
  for (const contour of outline.contours) {
    for (let index = 0; index < contour.length; index++) {
      const a = contour[index] as Point;
      const next = contour[index + 1];
      if (next && reach > 0 && distanceToEdge(point, a, next) <= reach) return true;
      const b = next ?? contour[0] ?? a;
      const straddles = a[1] > y !== b[1] > y;
      if (straddles && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) {
        winding += Math.sign(b[1] - a[1]);
      }
    }
  }
  return (shape.nonZero ? winding : winding % 2) !== 0 && shape.fill !== undefined;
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
