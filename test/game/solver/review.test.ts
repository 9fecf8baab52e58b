import { OPENING, type Position } from '../../../src/rules/board';
import { reviewGame } from '../../../src/game/solver/review';
import { Solver } from '../../../src/game/solver/solver';
import { playable } from './plain';
import { playOut } from './positions';

const solver = new Solver();
const hint = (position: Position) => solver.solve(position).best ?? playable(position)[0]!;

test('perfect play has no mistake, won or lost: all the difference is luck', () => {
  const games = Array.from({ length: 40 }, (_, seed) => playOut(seed, hint));
  expect(new Set(games.map(({ won }) => won)).size).toBe(2);
  for (const { game, won } of games) {
    const { turns, worstMistake } = reviewGame(solver, game);
    expect(worstMistake).toBeUndefined();
    expect(turns.map((turn) => turn.placed)).toEqual(turns.map((turn) => turn.before));
    const luck = turns.reduce((sum, turn) => sum + turn.after - turn.placed, 0);
    expect(4783 / 5184 + luck).toBeCloseTo(won ? 1 : 0, 12);
  }
});

test('the worst mistake is the stone that gave most away, not the first slip', () => {
  const { game } = playOut(1, (position) => {
    if (position.step === 0) return [8, 8];
    return position.step === 3 ? [0, 0] : hint(position);
  });
  const { turns, worstMistake } = reviewGame(solver, game);
  expect(turns.flatMap((turn, i) => (turn.placed < turn.before ? [i] : []))).toEqual([0, 3]);
  expect(worstMistake).toBe(3);
  expect(turns.slice(1).map((turn) => turn.before)).toEqual(
    turns.slice(0, -1).map((turn) => turn.after),
  );
});

test('a game with no turns has nothing to review', () => {
  const review = reviewGame(solver, { ...OPENING, turns: [] });
  expect(review).toEqual({ turns: [], worstMistake: undefined });
});
