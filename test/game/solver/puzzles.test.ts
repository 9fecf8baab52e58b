import { createHash } from 'node:crypto';
import { type Position, STONE_COUNT } from '../../../src/rules/board';
import { seededRandom } from '../../../src/rules/dice';
import { playTurn, whyUnplayable } from '../../../src/rules/game';
import { readPositions } from '../../../src/rules/game-file';
import { withStonesLeft } from '../../../src/game/solver/choice';
import { dailyPuzzle } from '../../../src/game/solver/daily';
import { bestDefence, forcedWinIn, forcingCell } from '../../../src/game/solver/forced';
import { difficultyOf } from '../../../src/game/solver/generator/difficulty';
import { shapeOf, solutionsOf } from '../../../src/game/solver/generator/draft';
import { PUZZLES, type Puzzle } from '../../../src/game/solver/puzzles';
import { Search } from '../../../src/game/solver/search';
import { SYMMETRIES } from '../../../src/game/solver/symmetry';
import { canForceWin } from './pen-search';
import { answers, plainExpectimax, playable, steps } from './plain';
import { scattered } from './positions';

const search = new Search();

/** The solver only suggests the stones: the rules decide whether they beat every roll. */
function hintsBeatEveryRoll(position: Position): boolean {
  const cell = forcingCell(position);
  if (!cell || whyUnplayable(position, cell)) return false;
  return answers(position, cell).every(({ result, position: next }) =>
    result === 'playing' ? hintsBeatEveryRoll(next) : result === 'success',
  );
}

function expectForcedInExactly({ position, stonesToWin }: Puzzle) {
  expect(readPositions(position)).toEqual([position]);
  expect(position.step).toBe(STONE_COUNT - stonesToWin);
  expect(hintsBeatEveryRoll(position)).toBe(true);
  expect(canForceWin(withStonesLeft(position, stonesToWin - 1))).toBe(false);
}

/** One turn against the perfect beetle. */
function defend(position: Position, place = forcingCell(position)!) {
  const placed = { ...position, stones: [...position.stones, place], step: position.step + 1 };
  return playTurn(position, { place, roll: bestDefence(placed) }, 6);
}

describe('the search that checks the puzzles', () => {
  test('finds a forced win exactly where plain expectimax finds certainty', () => {
    const random = seededRandom(5);
    const verdicts = Array.from({ length: 150 }, (_, i) => {
      const position = scattered(random, 1 + (i % 3), 3);
      const forced = canForceWin(position);
      expect(forced).toBe(plainExpectimax().odds(position) === 1);
      return forced;
    });
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(10);
  });

  test('finds the win in every puzzle of up to five stones', () => {
    const shorter = PUZZLES.filter((puzzle) => puzzle.stonesToWin <= 5);
    expect(shorter.filter((puzzle) => !canForceWin(puzzle.position))).toEqual([]);
  });
});

describe('the numbered puzzles', () => {
  test.each(PUZZLES)('$title is a forced win in exactly $stonesToWin', expectForcedInExactly);

  test('there are 48, from two stones to seven, in rising difficulty after six lessons', () => {
    expect(PUZZLES).toHaveLength(48);
    const lengths = PUZZLES.map((puzzle) => puzzle.stonesToWin);
    expect(lengths).toEqual(lengths.toSorted());
    expect([...new Set(lengths)]).toEqual([2, 3, 4, 5, 6, 7]);
    expect(PUZZLES.findIndex((puzzle) => !puzzle.idea)).toBe(6);
    const difficulties = PUZZLES.slice(6).map(({ position }) =>
      difficultyOf(search, { position, solutions: solutionsOf(search, position) }),
    );
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  });

  test('no two share an id, a title or a shape', () => {
    const names = PUZZLES.flatMap(({ id, title, position }) => [id, title, shapeOf(position)]);
    expect(new Set(names).size).toBe(3 * PUZZLES.length);
  });

  test('a shape is the same in every view', () => {
    const { beetle, stones, step } = PUZZLES.at(-1)!.position;
    const views = SYMMETRIES.map((turn) => ({
      beetle: turn(beetle),
      stones: stones.map(turn),
      step,
    }));
    expect(new Set(views.map(shapeOf)).size).toBe(1);
  });

  test('the ids that saved progress refers to have not changed', () => {
    const ids = PUZZLES.map((puzzle) => puzzle.id).sort();
    expect(createHash('sha256').update(ids.join()).digest('hex').slice(0, 16)).toBe(
      '51e7348b6cbeb448',
    );
  });

  test('every stone is needed', () => {
    for (const { position } of PUZZLES) {
      for (const stone of position.stones) {
        const stones = position.stones.filter((other) => other !== stone);
        expect(forcedWinIn({ ...position, stones })).toBeUndefined();
      }
    }
  });
});

describe('the perfect beetle', () => {
  test('makes the hints use every stone', () => {
    for (const puzzle of PUZZLES) {
      let outcome = defend(puzzle.position);
      while (outcome.result === 'playing') outcome = defend(outcome.position);
      expect([outcome.result, outcome.position.step]).toEqual(['success', STONE_COUNT]);
    }
  });

  test('gets away after any wrong first stone nearby', () => {
    for (const { position } of PUZZLES.filter((puzzle) => puzzle.stonesToWin <= 5)) {
      const right = solutionsOf(search, position).map(String);
      const wrong = playable(position).filter(
        (cell) => steps(cell, position.beetle) <= 2 && !right.includes(String(cell)),
      );
      for (const cell of wrong) expect(forcingCell(defend(position, cell).position)).toBeNull();
    }
  });
});

describe('the daily puzzle', () => {
  const week = ['04', '05', '06', '07', '08', '09', '10'].map((day) => `2027-01-${day}`);

  test('is fixed by its date', () => {
    expect(dailyPuzzle('2027-01-01')).toEqual({
      id: 'daily-2027-01-01',
      title: 'Daily puzzle, 2027-01-01',
      stonesToWin: 6,
      position: {
        beetle: [7, 7],
        stones: [
          [5, 6],
          [7, 6],
          [8, 6],
          [7, 9],
          [8, 10],
        ],
        step: 3,
      },
    });
  });

  test('is sound, new each day, none of the numbered ones, and harder towards the weekend', () => {
    const puzzles = week.map(dailyPuzzle);
    puzzles.forEach(expectForcedInExactly);
    expect(puzzles.map((puzzle) => puzzle.stonesToWin)).toEqual([4, 5, 5, 5, 6, 6, 6]);
    const shapes = [...puzzles, ...PUZZLES].map((puzzle) => shapeOf(puzzle.position));
    expect(new Set(shapes).size).toBe(shapes.length);
  });

  test.each(['', 'today', '2027-1-1', '2027-02-30', '2027-13-01'])('refuses "%s"', (date) => {
    expect(() => dailyPuzzle(date)).toThrow(`expected a date as YYYY-MM-DD, found "${date}"`);
  });
});
