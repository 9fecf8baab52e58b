import { tours } from '../../src/game/tic-tac-toe/compare/tours';
import {
  EMPTY_BOARD,
  type Side,
  otherSide,
  outcomeAfter,
  withMark,
} from '../../src/rules/tic-tac-toe';

test('the tours click each cell in each of the 5,478 positions', () => {
  const { clicks, positions, games } = tours();
  const tried = new Set<string>();
  for (const cells of clicks) {
    let [board, side, isOver] = [EMPTY_BOARD, 1 as Side, false];
    for (const cell of cells) {
      tried.add(`${board} ${cell}`);
      if (isOver || board[cell] !== 0) continue;
      board = withMark(board, cell, side);
      isOver = outcomeAfter(board, side) !== undefined;
      side = otherSide(side);
    }
  }
  expect([positions, games, tried.size]).toEqual([5478, 255_168, 9 * 5478]);
});
