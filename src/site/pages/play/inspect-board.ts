import { type ButtonState, type Reasoning, isKept, neighbourOf } from '../../../game/x-ray';
import { centerOf } from '../../../../symbols/parts/measures';
import { cellAt } from '../../../rules/board';
import { DIRECTIONS, type Direction } from '../../../rules/move';
import type { Point } from '../../../runtime/symbols/art';
import { svg } from '../../../runtime/player/dom';

const TURN_OF: Readonly<Record<Direction, number>> = { 1: -90, 2: 90, 3: 180, 4: 0 };
const RING = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0';
const ARROW = 'M-7-2.5H0V-7L8 0L0 7V2.5H-7Z';
const CROSS = 'M-6-3.5L-3.5-6L0-2.5L3.5-6L6-3.5L2.5 0L6 3.5L3.5 6L0 2.5L-3.5 6L-6 3.5L-2.5 0Z';

type Sign = ButtonState | 'kept' | 'taken' | 'dropped';

/** The X-ray's drawing: it has the stage's coordinates, and says nothing that the words do not. */
export function drawing(viewBox: string, ...signs: SVGElement[]): SVGElement {
  const made = svg('svg', { viewBox, class: 'x-ray-drawing', 'aria-hidden': 'true' });
  made.append(...signs);
  return made;
}

/** A sign by itself, to stand beside words. */
export function icon(kind: Sign, direction?: Direction): SVGElement {
  return drawing('-10 -10 20 20', sign(kind, [0, 0], direction));
}

function sign(kind: Sign, [x, y]: Point, direction: Direction = 4): SVGElement {
  const transform = `translate(${x} ${y}) rotate(${TURN_OF[direction]})`;
  const d = kind === 'dropped' ? CROSS : kind === 'kept' || kind === 'taken' ? ARROW : RING;
  return svg('path', { d, class: kind, transform });
}

export function buttonSigns(states: readonly ButtonState[]): SVGElement[] {
  return states.map((state, index) => sign(state, centerOf(cellAt(index))));
}

export function verdictSigns({ from, verdicts, taken }: Reasoning): SVGElement[] {
  return DIRECTIONS.map((direction) => {
    const kept = direction === taken ? 'taken' : 'kept';
    // The beetle stands on the cell that it took, so that arrow goes on the cell that it left.
    const cell = direction === taken ? from : neighbourOf(from, direction);
    return sign(isKept(verdicts[direction]) ? kept : 'dropped', centerOf(cell), direction);
  });
}
