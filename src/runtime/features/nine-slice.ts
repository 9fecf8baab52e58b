import type { Art, Fill, Point, Segment, Shape } from '../symbols/art';
import { type Bounds, artBounds, boundsOf } from '../symbols/geometry';
import { IDENTITY, type Matrix, apply, concat, invert } from '../symbols/matrix';
import { Button } from '../timeline/button';
import { Clip } from '../timeline/clip';
import type { Feature } from '../timeline/feature';
import { Graphic } from '../timeline/graphic';
import type { Instance } from '../timeline/instance';

declare module '../symbols/symbol' {
  interface ClipSymbol {
    /** The middle of nine slices. When an instance is scaled, the corners keep their size. */
    readonly scale9Grid?: Bounds;
  }
  interface ButtonSymbol {
    readonly scale9Grid?: Bounds;
  }
}

const scriptGrids = new WeakMap<Instance, Bounds | undefined>();
/** Each instance's art as it was last sliced, and all on which that depended. */
const slices = new WeakMap<Instance, { from: readonly Art[]; key: string; art: Art[] }>();

export function scale9GridOf(instance: Instance): Bounds | undefined {
  if (scriptGrids.has(instance)) return scriptGrids.get(instance);
  const { symbol } = instance;
  return 'scale9Grid' in symbol ? symbol.scale9Grid : undefined;
}

/** The movie must list `nineSlice`. */
export function setScale9Grid(instance: Instance, grid: Bounds | undefined): void {
  instance.movie.willChange();
  scriptGrids.set(instance, grid);
}

/** Where a place along one axis must go, so that the two ends keep their size under a scale. */
function stretcher(
  [start, from, to, end]: readonly [number, number, number, number],
  scale: number,
): (place: number) => number {
  if (!(start <= from && from < to && to <= end)) return (place) => place;
  // Once the ends meet, they shrink too.
  const ends = Math.min(1 / Math.abs(scale), (end - start) / (from - start + end - to));
  if (!Number.isFinite(ends)) return (place) => place;
  const [newFrom, newTo] = [start + (from - start) * ends, end - (end - to) * ends];
  return (place) => {
    if (place <= from) return start + (place - start) * ends;
    if (place >= to) return end - (end - place) * ends;
    return newFrom + ((place - from) / (to - from)) * (newTo - newFrom);
  };
}

/** As Flash does, it moves the points of shapes, and only while the gridded instance is upright. */
function sliced(instance: Instance, art: readonly Art[], gridded?: Instance): readonly Art[] {
  const grid = gridded && art.length > 0 ? scale9GridOf(gridded) : undefined;
  if (!gridded || !grid) return art;
  const { a, b, c, d } = gridded.matrix;
  if (b !== 0 || c !== 0 || (a === 1 && d === 1)) return art;
  const toGrid = instance === gridded ? IDENTITY : instance.matrix;
  const all = gridded.getBounds();
  const key = JSON.stringify([grid, all, a, d, toGrid]);
  const known = slices.get(instance);
  if (known?.from === art && known.key === key) return known.art;

  const across = stretcher([all.left, grid.left, grid.right, all.right], a);
  const down = stretcher([all.top, grid.top, grid.bottom, all.bottom], d);
  const back = invert(toGrid);
  const move = (point: Point): Point => {
    const [x, y] = apply(toGrid, point);
    return apply(back, [across(x), down(y)]);
  };
  // A line is drawn wider by this much under the scale.
  const widening = Math.sqrt((a * a + d * d) / 2) || 1;
  const made = art.map((item) => (item.kind === 'text' ? item : moved(item, move, widening)));
  slices.set(instance, { from: art, key, art: made });
  return made;
}

function moved(shape: Shape, move: (point: Point) => Point, widening: number): Shape {
  const path = shape.path.map((segment): Segment => {
    const first = move([segment[1], segment[2]]);
    return segment[0] === 'Q'
      ? ['Q', ...first, ...move([segment[3], segment[4]])]
      : [segment[0], ...first];
  });
  const boxRound = (segments: readonly Segment[]): Bounds =>
    boundsOf(segments.map((segment) => segment.slice(-2) as unknown as Point));
  const { fill, stroke } = shape;
  return {
    ...shape,
    path,
    fill: fill && refitted(fill, boxRound(shape.path), boxRound(path)),
    stroke: stroke && !stroke.unscaled ? { ...stroke, width: stroke.width / widening } : stroke,
  };
}

/** A gradient or a bitmap follows the box round its shape. */
function refitted(fill: Fill, from: Bounds, to: Bounds): Fill {
  if (typeof fill === 'string') return fill;
  const a = (to.right - to.left) / (from.right - from.left) || 1;
  const d = (to.bottom - to.top) / (from.bottom - from.top) || 1;
  const fit: Matrix = { a, b: 0, c: 0, d, tx: to.left - a * from.left, ty: to.top - d * from.top };
  return { ...fill, matrix: concat(fit, fill.matrix ?? IDENTITY) };
}

// Slicing keeps the outer edges where they are, so each is measured by its art as it was drawn.

class SlicedGraphic extends Graphic {
  override get art(): readonly Art[] {
    return sliced(this, super.art, this.holder);
  }

  protected override get ownBounds(): Bounds {
    return this.symbol.bounds ?? artBounds(this.symbol.art);
  }
}

class SlicedClip extends Clip {
  override get art(): readonly Art[] {
    return sliced(this, super.art, this);
  }

  protected override get ownBounds(): Bounds {
    return artBounds(this.drawing.art);
  }
}

class SlicedButton extends Button {
  override get art(): readonly Art[] {
    return sliced(this, super.art, this);
  }
}

/** A clip's or a button's `scale9Grid`. */
export const nineSlice: Feature = {
  name: 'nineSlice',
  start: () => ({ kinds: { graphic: SlicedGraphic, clip: SlicedClip, button: SlicedButton } }),
};
