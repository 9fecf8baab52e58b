/** Boxes that hold every pixel which something paints. Those that scripts measure are tighter. */
import { paintsItself } from '../../player/extension';
import type { Art } from '../../symbols/art';
import { type Bounds, NO_BOUNDS } from '../../symbols/geometry';
import type { Matrix } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';

/** For smoothed edges and hairlines, in pixels of the canvas. */
const FRINGE = 2;
/** No letter of a device's font reaches further than this many ems. */
const LETTER = 1.5;
/** How many half widths a square cap's corner lies from its line's end. */
const CORNER = 1.5;

export const EVERYWHERE: Bounds = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };

/** The box round some art's points, and how far its widest line reaches beyond them. */
const reaches = new WeakMap<readonly Art[], { box: Bounds; pen: number }>();

/** That of an instance's own art, apart from its children. */
export function inkOfOwn(instance: Instance, toCanvas: Matrix): Bounds {
  if (!paintsItself(instance)) return inkOf(instance.art, toCanvas);
  const { paintedBox } = instance;
  return paintedBox ? onCanvas(paintedBox, toCanvas) : EVERYWHERE;
}

export function inkOf(art: readonly Art[], toCanvas: Matrix): Bounds {
  if (art.length === 0) return NO_BOUNDS;
  const reach = reaches.get(art) ?? reachOf(art);
  reaches.set(art, reach);
  const { a, b, c, d } = toCanvas;
  return onCanvas(
    reach.box,
    toCanvas,
    reach.pen * Math.max(1, Math.sqrt(a * a + b * b + c * c + d * d)),
  );
}

export function onCanvas(box: Bounds, { a, b, c, d, tx, ty }: Matrix, margin = 0): Bounds {
  if (box === NO_BOUNDS) return box;
  const x = (box.left + box.right) / 2;
  const y = (box.top + box.bottom) / 2;
  const halfWidth = Math.abs(box.right - x);
  const halfHeight = Math.abs(box.bottom - y);
  const across = Math.abs(a) * halfWidth + Math.abs(c) * halfHeight + margin + FRINGE;
  const down = Math.abs(b) * halfWidth + Math.abs(d) * halfHeight + margin + FRINGE;
  const middleX = a * x + c * y + tx;
  const middleY = b * x + d * y + ty;
  if (!Number.isFinite(middleX + middleY + across + down)) return EVERYWHERE;
  return {
    left: middleX - across,
    top: middleY - down,
    right: middleX + across,
    bottom: middleY + down,
  };
}

function reachOf(art: readonly Art[]): { box: Bounds; pen: number } {
  const box = { ...NO_BOUNDS };
  let pen = 0;
  const include = (x: number, y: number): void => {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  };
  for (const item of art) {
    if (item.kind === 'text') {
      const { text, x, y, size } = item;
      const em = size * LETTER;
      include(x - em * (item.align ? text.length : 1), y - em);
      include(x + em * text.length, y + em * text.split(/[\r\n]/).length);
      continue;
    }
    // A curve stays between its control point and its ends.
    for (const segment of item.path) {
      include(segment[1], segment[2]);
      if (segment[0] === 'Q') include(segment[3], segment[4]);
    }
    if (!item.stroke) continue;
    const { width, join, miterLimit = 3 } = item.stroke;
    pen = Math.max(
      pen,
      (Math.max(width, 1) / 2) * Math.max(CORNER, join === 'miter' ? miterLimit : 0),
    );
  }
  return { box: box.left <= box.right ? box : NO_BOUNDS, pen };
}
