import { NO_PROGRESS, withEnding } from '../../../src/game/session/progress';
import { SEED, winningCells } from '../../support/play-page';
import { OPENING } from '../../../src/rules/board';
import { rollFor } from '../../../src/rules/dice';
import { readCellName } from '../../../src/game/solver/notation';

function matchOf(names) {
  const turns = names.map((name, at) => ({
    place: readCellName(name),
    roll: rollFor(SEED, at + 1),
  }));
  return { swf: 6, seed: SEED, turns, at: turns.length };
}

const won = matchOf(winningCells());
const lost = matchOf(Array.from({ length: 9 }, (_, x) => `A${x + 1}`));
const after = (...endings) =>
  endings.reduce(
    (now, [id, match, assisted = false]) => withEnding(now, { id, match, assisted }),
    NO_PROGRESS,
  );

test('a loss ends a streak, and the best one is kept', () => {
  expect(after(['a', won], ['b', won], ['c', lost], ['d', won])).toMatchObject({
    wins: 3,
    losses: 1,
    streak: 1,
    bestStreak: 2,
  });
});

test('assisted games are counted apart, and leave the streak alone', () => {
  expect(after(['a', won], ['b', lost, true], ['c', won, true])).toMatchObject({
    wins: 1,
    losses: 0,
    streak: 1,
    assistedWins: 1,
    assistedLosses: 1,
  });
});

test('a game that two tabs finish is counted once, and a loss undone and won stays a loss', () => {
  expect(after(['a', lost], ['a', lost], ['a', won, true], ['a', won, true])).toMatchObject({
    wins: 0,
    losses: 1,
    assistedWins: 1,
  });
});

test.each([
  [
    'lost, undone and lost again',
    [
      ['a', lost],
      ['a', lost, true],
    ],
    { losses: 1 },
  ],
  [
    'won in one tab, and with a hint in another',
    [
      ['a', won],
      ['a', won, true],
    ],
    { wins: 1 },
  ],
  [
    'won, undone and lost',
    [
      ['a', won],
      ['a', lost, true],
    ],
    { wins: 1 },
  ],
  [
    'lost in one tab, and then won in the other',
    [
      ['a', lost],
      ['a', won],
    ],
    { wins: 1, losses: 1 },
  ],
])('a game %s', (_, endings, counts) => {
  const none = { wins: 0, losses: 0, assistedWins: 0, assistedLosses: 0 };
  expect(after(...endings)).toMatchObject({ ...none, ...counts });
});

test('a game that release 1.0.0 counted is not counted again', () => {
  const before = { ...NO_PROGRESS, losses: 1, counted: ['a'] };
  expect(withEnding(before, { id: 'a', match: lost, assisted: true })).toEqual(before);
});

test('a puzzle that an earlier release saw solved with help does not become unaided', () => {
  const before = { ...NO_PROGRESS, solvedWithHelp: ['p'] };
  const match = { ...won, puzzle: { id: 'p', position: OPENING } };
  expect(withEnding(before, { id: 'a', match, assisted: false })).toEqual(before);
});
