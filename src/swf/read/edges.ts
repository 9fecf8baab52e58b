import type { Point } from '../../runtime/symbols/art';
import type { Cursor } from './cursor';
import type { Budget } from './limits';

/** A line, or a curve if it has a control point. It is measured in twips. */
export interface Curve {
  readonly from: Point;
  readonly control?: Point;
  readonly to: Point;
}

/** A curve with the fills on its two sides and its stroke. Styles count from 1, and 0 is none. */
export interface Edge extends Curve {
  readonly left: number;
  readonly right: number;
  readonly stroke: number;
  /** Where a shape tween takes it. */
  readonly end?: Curve;
}

const Change = { move: 0x01, left: 0x02, right: 0x04, stroke: 0x08, styles: 0x10 } as const;

/**
 * A shape's edges, as one list for each set of styles. Later lists paint over earlier ones.
 * `readStyles` is called where the shape brings new styles.
 */
export function readEdges(input: Cursor, budget: Budget, readStyles?: () => void): Edge[][] {
  let edges: Edge[] = [];
  const lists = [edges];
  let [fillBits, strokeBits] = [input.align().bits(4), input.bits(4)];
  let [left, right, stroke] = [0, 0, 0];
  let pen: Point = [0, 0];
  const step = (dx: number, dy: number): Point => (pen = [pen[0] + dx, pen[1] + dy]);

  // Some writers leave out the record that ends the shape.
  while (input.remainingBits >= 6) {
    budget.spend('records');
    if (input.flag()) {
      const [from, isStraight, width] = [pen, input.flag(), input.bits(4) + 2];
      const delta = (): number => input.signedBits(width);
      const control = isStraight ? undefined : step(delta(), delta());
      const isSlanted = !isStraight || input.flag();
      const isUpright = !isSlanted && input.flag();
      step(isUpright ? 0 : delta(), isSlanted || isUpright ? delta() : 0);
      edges.push({ from, control, to: pen, left, right, stroke });
      continue;
    }
    const changes = input.bits(5);
    if (changes === 0) break;
    if (changes & Change.move) {
      const width = input.bits(5);
      pen = [input.signedBits(width), input.signedBits(width)];
    }
    const bringsStyles = readStyles && changes & Change.styles;
    if (bringsStyles) left = right = stroke = 0;
    if (changes & Change.left) left = input.bits(fillBits);
    if (changes & Change.right) right = input.bits(fillBits);
    if (changes & Change.stroke) stroke = input.bits(strokeBits);
    if (bringsStyles) {
      readStyles();
      [fillBits, strokeBits] = [input.align().bits(4), input.bits(4)];
      lists.push((edges = []));
    }
  }
  return lists;
}

/** Gives each edge of a morph its end. A line that becomes a curve is a curve from the start. */
export function pairEdges(starts: readonly Edge[], ends: readonly Curve[]): Edge[] {
  return starts.map((start, index) => {
    const end = ends[index] ?? start;
    if (!start.control && !end.control) return { ...start, end };
    return { ...asCurve(start), end: asCurve(end) };
  });
}

function asCurve<C extends Curve>(curve: C): C {
  const { from, to, control = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] } = curve;
  return { ...curve, control };
}
