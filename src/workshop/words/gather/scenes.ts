/** What stands round a symbol where it is placed: a SWF does not say how much room static text has. */
import { runBox } from '../../../runtime/features/text/static-text';
import type { Art, Point } from '../../../runtime/symbols/art';
import {
  type Bounds,
  NO_BOUNDS,
  boundsOf,
  movedBounds,
  union,
} from '../../../runtime/symbols/geometry';
import { IDENTITY, type Matrix, concat, invert, matrixOf } from '../../../runtime/symbols/matrix';
import { placementsOf } from '../../../runtime/symbols/placement';
import {
  type LibrarySymbol,
  type Placement,
  type Stage,
  libraryOf,
} from '../../../runtime/symbols/symbol';

/** Where a symbol rests longest in one holder. */
export interface Spot {
  readonly holder: LibrarySymbol;
  readonly placement: Placement;
  readonly frame: number;
  readonly duration: number;
}

/** How far a box can spread before it meets something. A side may be infinite. */
export interface Room {
  readonly left: number;
  readonly right: number;
  /** It stands in the middle of a button, a panel or the stage. */
  readonly isCentred: boolean;
}

const MOST_HOLDERS_UP = 4;
const MOST_SPOTS = 8;
/** Of the width of what holds it. */
const OFF_CENTRE = 0.04;

export class Scenes {
  private readonly spots = new Map<LibrarySymbol, Map<LibrarySymbol, Spot>>();
  private readonly boxes = new Map<LibrarySymbol, Bounds>();
  private readonly panels = new Map<LibrarySymbol, Bounds[]>();

  constructor(private readonly stage: Stage) {
    for (const holder of libraryOf(stage)) {
      for (const spot of spotsIn(holder)) {
        const { symbol } = spot.placement;
        const known = this.spots.get(symbol) ?? new Map<LibrarySymbol, Spot>();
        if (spot.duration >= (known.get(holder)?.duration ?? 0)) known.set(holder, spot);
        this.spots.set(symbol, known);
      }
    }
  }

  /** One for each of its holders. */
  spotsOf(symbol: LibrarySymbol): Spot[] {
    return [...(this.spots.get(symbol)?.values() ?? [])];
  }

  /** In the symbol's own coordinates. `own` are the symbols that are not in its way. */
  roomsOf(symbol: LibrarySymbol, box: Bounds, own: readonly LibrarySymbol[]): Room[] {
    return this.spotsOf(symbol)
      .slice(0, MOST_SPOTS)
      .map((spot) => this.roomAt(spot, box, own));
  }

  private boxOf(symbol: LibrarySymbol): Bounds {
    const box =
      this.boxes.get(symbol) ??
      [...this.panelsOf(symbol), ...textBoxesOf(symbol), ...this.innerBoxes(symbol, isText)].reduce(
        union,
        NO_BOUNDS,
      );
    this.boxes.set(symbol, box);
    return box;
  }

  private roomAt(first: Spot, box: Bounds, own: readonly LibrarySymbol[]): Room {
    const [panels, others]: [Bounds[], Bounds[]] = [[], []];
    let [spot, toHolder]: [Spot | undefined, Matrix | undefined] = [first, undefined];
    for (let level = 0; spot && level < MOST_HOLDERS_UP && panels.length === 0; level++) {
      const { holder, placement, frame }: Spot = spot;
      toHolder = toHolder ? concat(matrixOf(placement), toHolder) : matrixOf(placement);
      const fromHolder = invert(toHolder);
      const consider = (shapes: readonly Bounds[], matrix: Matrix): void => {
        for (const shape of shapes.map((each) => movedBounds(each, matrix)))
          if (surrounds(shape, box)) panels.push(shape);
      };
      for (const placed of shownIn(holder, frame)) {
        if (placed === placement || own.includes(placed.symbol)) continue;
        const matrix = concat(fromHolder, matrixOf(placed));
        others.push(movedBounds(this.boxOf(placed.symbol), matrix));
        consider(this.panelsOf(placed.symbol), matrix);
      }
      consider(
        holder === this.stage.root ? [stageBox(this.stage)] : contoursOf(holder),
        fromHolder,
      );
      [spot] = this.spotsOf(holder);
    }

    const [panel] = panels.sort((a, b) => widthOf(a) - widthOf(b));
    let { left, right } = panel ?? { left: -Infinity, right: Infinity };
    const isCentred =
      !!panel && Math.abs(middleOf(panel) - middleOf(box)) <= OFF_CENTRE * widthOf(panel);
    const slack = (box.bottom - box.top) / 3;
    for (const other of others) {
      if (!(other.top < box.bottom - slack && other.bottom > box.top + slack)) continue;
      if (other.right < box.left + slack) left = Math.max(left, other.right);
      if (other.left > box.right - slack) right = Math.min(right, other.left);
    }
    return { left, right, isCentred };
  }

  /** The boxes in a symbol on which text may stand. */
  private panelsOf(symbol: LibrarySymbol): Bounds[] {
    const panels = this.panels.get(symbol) ?? [
      ...contoursOf(symbol),
      ...this.innerBoxes(symbol, (inner) => !isText(inner)),
    ];
    this.panels.set(symbol, panels);
    return panels;
  }

  private innerBoxes(symbol: LibrarySymbol, isWanted: (inner: LibrarySymbol) => boolean): Bounds[] {
    return shownIn(symbol, 1)
      .filter((placed) => isWanted(placed.symbol))
      .map((placed) => movedBounds(this.boxOf(placed.symbol), matrixOf(placed)));
  }
}

/** All that a symbol places on a frame. A button counts all its states as one. */
export function shownIn(symbol: LibrarySymbol, frame: number): readonly Placement[] {
  if (symbol.kind === 'button') return symbol.place ?? [];
  if (symbol.kind !== 'clip') return [];
  return symbol.layers.flatMap(({ keyframes }) => {
    const keyframe = keyframes.findLast((each) => each.frame <= frame);
    return keyframe ? placementsOf(keyframe) : [];
  });
}

export function* spotsIn(holder: LibrarySymbol): Generator<Spot> {
  if (holder.kind === 'button')
    for (const placement of holder.place ?? []) yield { holder, placement, frame: 1, duration: 1 };
  if (holder.kind !== 'clip') return;
  for (const { keyframes } of holder.layers) {
    for (const [at, { frame, place = [], tween }] of keyframes.entries()) {
      const duration = tween ? 0 : (keyframes[at + 1]?.frame ?? holder.frames + 1) - frame;
      for (const placement of place) yield { holder, placement, frame, duration };
    }
  }
}

function isText({ kind }: LibrarySymbol): boolean {
  return kind === 'staticText' || kind === 'textField';
}

function textBoxesOf(symbol: LibrarySymbol): Bounds[] {
  if (symbol.kind === 'textField') return [symbol.bounds];
  if (symbol.kind !== 'staticText') return [];
  return symbol.runs.map((run) => movedBounds(runBox(run), symbol.matrix ?? IDENTITY));
}

function artOf(symbol: LibrarySymbol): readonly Art[] {
  if (symbol.kind === 'button') return [...symbol.up, ...symbol.hit];
  return symbol.kind === 'graphic' ? symbol.art : [];
}

/** One shape often draws all the buttons and panels of a screen. */
function contoursOf(symbol: LibrarySymbol): Bounds[] {
  const contours: Point[][] = [];
  for (const item of artOf(symbol)) {
    for (const segment of item.kind === 'shape' ? item.path : []) {
      if (segment[0] === 'M') contours.push([]);
      contours
        .at(-1)
        ?.push(segment[0] === 'Q' ? [segment[3], segment[4]] : [segment[1], segment[2]]);
    }
  }
  return contours.map((points) => boundsOf(points));
}

function stageBox({ width, height, origin: [left, top] = [0, 0] }: Stage): Bounds {
  return { left, top, right: left + width, bottom: top + height };
}

function surrounds(panel: Bounds, box: Bounds): boolean {
  const slack = (box.bottom - box.top) / 4;
  return (
    panel.left <= box.left + slack &&
    panel.right >= box.right - slack &&
    panel.top <= box.top + slack &&
    panel.bottom >= box.bottom - slack
  );
}

export function widthOf({ left, right }: Pick<Bounds, 'left' | 'right'>): number {
  return right - left;
}

export function middleOf({ left, right }: Pick<Bounds, 'left' | 'right'>): number {
  return (left + right) / 2;
}
