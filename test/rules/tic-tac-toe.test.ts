import {
  type Board,
  EMPTY_BOARD,
  type Side,
  emptyCells,
  otherSide,
  outcomeAfter,
  withMark,
} from '../../src/rules/tic-tac-toe';
import { bestMoves } from '../../src/rules/tic-tac-toe-opponent';

/** Plays out every game that `movesFor` allows, and counts how they end. */
function countEndings(movesFor: (board: Board, side: Side) => number[]) {
  const endings = { 1: 0, 2: 0, draw: 0 };
  const walk = (board: Board, side: Side) => {
    for (const index of movesFor(board, side)) {
      const next = withMark(board, index, side);
      const outcome = outcomeAfter(next, side);
      if (outcome) endings[outcome === 'draw' ? outcome : outcome.winner]++;
      else walk(next, otherSide(side));
    }
  };
  walk(EMPTY_BOARD, 1);
  return endings;
}

test('the whole game tree has the known totals', () => {
  expect(countEndings(emptyCells)).toEqual({ 1: 131_184, 2: 77_904, draw: 46_080 });
});

test('a line on the ninth move is a win, not a draw', () => {
  expect(outcomeAfter([1, 10, 1, 10, 1, 10, 10, 1, 1], 1)).toEqual({ winner: 1, line: [0, 4, 8] });
});

describe('the computer', () => {
  test.each([1, 2] as const)(
    'never loses as player %i, whichever best move it takes',
    (computer) => {
      const endings = countEndings((board, side) =>
        side === computer ? bestMoves(board, side) : emptyCells(board),
      );
      expect(endings[otherSide(computer)]).toBe(0);
      expect(endings[computer]).toBeGreaterThan(0);
    },
  );

  test('wins at once when it could also win later', () => {
    expect(bestMoves([1, 10, 10, 0, 1, 0, 0, 0, 0], 1)).toEqual([8]);
  });
});
