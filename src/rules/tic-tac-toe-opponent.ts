import {
  type Board,
  type Side,
  emptyCells,
  otherSide,
  outcomeAfter,
  withMark,
} from './tic-tac-toe';

/** A game has a few thousand positions, and the marks on one tell who moved last. */
const worths = new Map<string, number>();

/** Every move that is best for a side: the soonest win, or else a draw, or else the latest loss. */
export function bestMoves(board: Board, side: Side): number[] {
  const worthOf = (index: number): number => worthAfter(withMark(board, index, side), side);
  const moves = emptyCells(board);
  const best = Math.max(...moves.map(worthOf));
  return moves.filter((index) => worthOf(index) === best);
}

/** Negamax: what a board is worth to the side that has just moved. */
function worthAfter(board: Board, side: Side): number {
  const key = board.join();
  const known = worths.get(key);
  if (known !== undefined) return known;
  const [outcome, replies, other] = [outcomeAfter(board, side), emptyCells(board), otherSide(side)];
  if (outcome) return outcome === 'draw' ? 0 : 1 + replies.length;
  const worth = -Math.max(...replies.map((at) => worthAfter(withMark(board, at, other), other)));
  worths.set(key, worth);
  return worth;
}
