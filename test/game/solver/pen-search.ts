import { type Cell, type Position, cellIndex, isOnBoard } from '../../../src/rules/board';
import { DIRECTIONS, OFFSETS } from '../../../src/rules/move';
import { ALL_CELLS, answers, cellsInReach, steps, stonesLeft } from './plain';

/** A centre, and the stones it lacks for every way out to be blocked or a dead end. */
interface Pen {
  readonly centre: Cell;
  readonly missing: readonly number[];
}

/**
 * Whether a win can be forced, by trying every cell in reach through the real rules. It shares no
 * code with the solver and takes one shortcut: it gives up when no pen can be closed in time.
 */
export function canForceWin(start: Position): boolean {
  const memo = new Map<string, boolean>();

  function wins(position: Position, pens: Pen[]): boolean {
    const key = `${position.beetle} ${position.stones.map(cellIndex).sort()}`;
    if (!memo.has(key)) {
      const won = cellsInReach(position).some((cell) => winsWith(position, cell, pens));
      memo.set(key, won);
    }
    return memo.get(key)!;
  }

  function winsWith(position: Position, cell: Cell, pens: Pen[]): boolean {
    const index = cellIndex(cell);
    const left = stonesLeft(position) - 1;
    const affordable: Pen[] = [];
    for (const pen of pens) {
      const helps = pen.missing.includes(index);
      if (pen.missing.length - (helps ? 1 : 0) >= left) continue;
      affordable.push(helps ? { ...pen, missing: pen.missing.filter((i) => i !== index) } : pen);
    }
    // Once the beetle has moved, only a stone beside it can trap it at once.
    if (position !== start && affordable.length === 0 && steps(cell, position.beetle) > 1)
      return false;
    const outcomes = answers(position, cell);
    if (outcomes[0]!.result === 'success') return true;
    // The beetle must be at the centre when the pen closes, with a stone still to come.
    const branches = outcomes.map(({ position: next }) => ({
      next,
      pens: affordable.filter(
        ({ centre, missing }) => steps(centre, next.beetle) <= (missing.length ? left - 2 : left),
      ),
    }));
    branches.sort((a, b) => a.pens.length - b.pens.length);
    return branches.every((branch) => branch.pens.length > 0 && wins(branch.next, branch.pens));
  }

  return stonesLeft(start) > 0 && wins(start, allPens(start));
}

/** Each cell, with each choice of one or more ways as dead ends and the others blocked. */
function allPens({ stones }: Position): Pen[] {
  const placed = new Set(stones.map(cellIndex));
  const pens: Pen[] = [];
  for (const centre of ALL_CELLS) {
    for (let deadEnds = 1; deadEnds < 16; deadEnds++) {
      const walls = DIRECTIONS.flatMap((direction, bit): Cell[] => {
        const [dx, dy] = OFFSETS[direction];
        const [x, y] = [centre[0] + dx, centre[1] + dy];
        // prettier-ignore
        return (deadEnds >> bit) & 1 ? [[x + dx, y + dy], [x + dy, y + dx], [x - dy, y - dx]] : [[x, y]];
      });
      if (!walls.every(isOnBoard)) continue;
      const missing = [...new Set(walls.map(cellIndex))].filter((index) => !placed.has(index));
      pens.push({ centre, missing });
    }
  }
  return pens;
}
