import { type Bounds, overlap, union } from '../../symbols/geometry';

/** Each patch costs a pass over the stage's objects, so a few larger ones are better than many. */
const MOST_PATCHES = 4;
/** Painting this many pixels more costs about as much as another pass. */
const PIXELS_TO_A_PASS = 20_000;

function areaOf({ left, top, right, bottom }: Bounds): number {
  return (right - left) * (bottom - top);
}

/** The parts of a canvas that are out of date, as a few boxes of whole pixels. */
export class Damage {
  readonly patches: Bounds[] = [];

  constructor(private readonly canvas: Bounds) {}

  add(box: Bounds): void {
    const { canvas, patches } = this;
    if (!overlap(box, canvas)) return;
    let patch: Bounds = {
      left: Math.max(Math.floor(box.left), canvas.left),
      top: Math.max(Math.floor(box.top), canvas.top),
      right: Math.min(Math.ceil(box.right), canvas.right),
      bottom: Math.min(Math.ceil(box.bottom), canvas.bottom),
    };
    while (patches.length > 0) {
      const wastes = patches.map((old) => areaOf(union(old, patch)) - areaOf(old) - areaOf(patch));
      const least = Math.min(...wastes);
      if (least > PIXELS_TO_A_PASS && patches.length < MOST_PATCHES) break;
      const [nearest = patch] = patches.splice(wastes.indexOf(least), 1);
      patch = union(nearest, patch);
    }
    patches.push(patch);
  }
}
