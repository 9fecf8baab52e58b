import type { Cell } from '../../src/rules/board';
import { DIRECTIONS, type SwfVersion } from '../../src/rules/move';
import { seededRandom } from '../../src/rules/dice';
import { BeetleGame } from '../../src/game/game';
import {
  buttonStates,
  comingMove,
  explain,
  explainRoll,
  lastMove,
  neighbourOf,
} from '../../src/game/x-ray';

function arranged(beetle: Cell, stones: Cell[], swf: SwfVersion = 6, roll = 0) {
  const game = new BeetleGame({ swf, roll: () => roll });
  game.clickStart();
  game.arrange({ beetle, stones, step: 0 });
  return game;
}

function play(game: BeetleGame, cell: Cell) {
  game.clickCell(cell);
  game.finishTurn();
}

// prettier-ignore
const DEAD_END_ON_THE_LEFT: Cell[] = [[5, 7], [6, 6], [6, 8]];

test('says why each direction is kept or dropped', () => {
  const move = comingMove(arranged([7, 7], [...DEAD_END_ON_THE_LEFT, [7, 6]]))!;
  expect(DIRECTIONS.map((direction) => explain(move, direction))).toEqual([
    'G8 holds a stone',
    'I8 is free',
    'H7 is a dead end, with stones on its other three sides',
    'H9 is free',
  ]);
  expect(explainRoll(move)).toBe('dongArray is [2, 4] and long is 2: random(2) picks the way.');
});

test('shows a walk off the edge, and the wrong button that it hides', () => {
  const game = arranged([0, 7], [], 6, 2);
  play(game, [14, 14]);
  expect(explain(lastMove(game)!, 3)).toBe('off the board, which reads as free');
  expect(buttonStates(game).indexOf('hidden')).toBe(104);
  expect(buttonStates(game).indexOf('removed')).toBe(224);
});

test('blames Long-- when the beetle stands still in SWF 7', () => {
  const game = arranged([7, 7], DEAD_END_ON_THE_LEFT, 7, 3);
  play(game, [0, 0]);
  expect(explainRoll(lastMove(game)!)).toMatch(/long is 4, one too many .* stood still/);
});

test.each([6, 7] as const)('agrees with the variables that the script left, in SWF %i', (swf) => {
  const random = seededRandom(swf);
  const game = new BeetleGame({ swf, roll: () => random(12) });
  for (let round = 0; round < 30; round++) {
    game.clickStart();
    expect(lastMove(game)).toBeUndefined();
    while (game.result === 'playing') {
      const from = game.position.beetle;
      game.clickCell([from[0] + random(5) - 2, from[1] + random(5) - 2]);
      if (!game.isBeetlesTurn) continue;
      const foreseen = comingMove(game)!;
      game.finishTurn();
      const { dongArray, long, x, y } = game.lastTurn;
      const { taken, ...told } = lastMove(game)!;
      expect(told).toEqual(foreseen);
      expect(told).toMatchObject({ from, dongArray, long });
      expect(taken === 'none' ? from : neighbourOf(from, taken!)).toEqual([x, y]);
    }
    expect(new Set(buttonStates(game))).toEqual(new Set(['removed']));
  }
});
