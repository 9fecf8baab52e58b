import { type Cell, OPENING, type Position, cellIndex } from '../../../src/rules/board';
import { seededRandom } from '../../../src/rules/dice';
import { whyUnplayable } from '../../../src/rules/game';
import { bestChoice } from '../../../src/game/solver/choice';
import { forcedWinIn } from '../../../src/game/solver/forced';
import { readCells } from '../../../src/game/solver/notation';
import { CERTAIN, Search } from '../../../src/game/solver/search';
import { Solver } from '../../../src/game/solver/solver';
import { SYMMETRIES } from '../../../src/game/solver/symmetry';
import recorded from '../../recordings/odds.json';
import { ALL_CELLS, type Expectimax, plainExpectimax, playable, steps, unpruned } from './plain';
import { fullBut, pick, playOut, randomBeetle, scattered } from './positions';

// One solver for the whole file, so that a memo that confused two positions would show.
const solver = new Solver();
const OPENING_ODDS = 4783 / 5184;

/** Checks the odds, the best cell and every cell's odds. Gives the odds. */
function expectAgreement(position: Position, reference: Expectimax = unpruned(position)) {
  const expected = ALL_CELLS.map((cell) =>
    whyUnplayable(position, cell) ? NaN : reference.oddsOfPlacing(position, cell),
  );
  const rounded = (odds: number) => Math.round(odds * CERTAIN);
  expect(solver.oddsByCell(position).map(rounded)).toEqual(expected.map(rounded));
  const { odds, best } = solver.solve(position);
  expect(odds).toBeCloseTo(Math.max(0, ...expected.filter((value) => value > 0)), 12);
  if (odds === 0) expect(best).toBeNull();
  else expect(expected[cellIndex(best!)]).toBeCloseTo(odds, 12);
  return odds;
}

const isUncertain = (odds: number) => odds > 0 && odds < 1;

describe('known odds', () => {
  test('every recorded position has its odds and one of its best cells', () => {
    const positions = recorded as unknown as (Position & {
      expect: { odds: number; best: Cell[] };
    })[];
    expect(positions).toHaveLength(40);
    for (const position of positions) {
      const { odds, best } = solver.solve(position);
      expect(Math.abs(odds - position.expect.odds)).toBeLessThan(1e-9);
      expect(odds === 0 ? [null] : position.expect.best).toContainEqual(best);
    }
  });

  test('the opening is won 4783 times in 5184, from beside the beetle', () => {
    const { odds, best } = solver.solve(OPENING);
    expect(odds).toBe(OPENING_ODDS);
    expect(steps(best!, OPENING.beetle)).toBe(1);
    expect(solver.oddsOfPlacing(OPENING, [8, 8])).toBeCloseTo(0.858, 3);
  });

  test('eight stones win 71.72%, seven 46.05% and six never', () => {
    const odds = [1, 2, 3].map((step) => solver.solve({ ...OPENING, step }).odds);
    expect(odds.map((value) => (100 * value).toFixed(2))).toEqual(['71.72', '46.05', '0.00']);
  });

  test('the book gives the searched odds, and a cell that keeps them, in all eight views', () => {
    const search = new Search();
    const { score } = bestChoice(search, { beetle: [7, 6], stones: [[6, 8]], step: 1 });
    for (const turn of SYMMETRIES) {
      const position = { beetle: turn([7, 6]), stones: [turn([6, 8])], step: 1 };
      const { odds, best } = solver.solve(position);
      expect(odds).toBe(score / CERTAIN);
      expect(search.scoreOfPlacing(position, best!, 0)).toBe(score);
    }
  });

  test('following the hints through the real rules wins 92.3% of seeded games', () => {
    const games = 20_000;
    const hints = new Map<string, Cell>();
    const hint = (position: Position) => {
      const key = JSON.stringify(position);
      if (!hints.has(key)) hints.set(key, solver.solve(position).best ?? playable(position)[0]!);
      return hints.get(key)!;
    };
    let wins = 0;
    for (let seed = 0; seed < games; seed++) if (playOut(seed, hint).won) wins++;
    const standardError = Math.sqrt((OPENING_ODDS * (1 - OPENING_ODDS)) / games);
    expect(Math.abs(wins / games - OPENING_ODDS)).toBeLessThan(3 * standardError);
  });
});

describe('agreement with plainer searches', () => {
  test.each([
    [1, 10],
    [2, 1],
  ])('with every cell tried, for %i stones, in wins and in losses', (left, count) => {
    const random = seededRandom(left);
    const positions = Array.from({ length: 400 }, () => scattered(random, left, 2));
    // A win that takes every stone tests more than one that is there at once.
    const won = positions.filter((position) => forcedWinIn(position) === left);
    const lost = positions.filter((position) => forcedWinIn(position) === undefined);
    for (let i = 0; i < count; i++) {
      expect([expectAgreement(won[i]!), expectAgreement(lost[i]!)]).toEqual([1, 0]);
    }
  });

  test('with every cell tried, on crowded boards where a stone may have nowhere harmless to go', () => {
    const random = seededRandom(2);
    const odds = Array.from({ length: 60 }, (_, i) => {
      const beetle = randomBeetle(random);
      const near = ALL_CELLS.filter((cell) => steps(cell, beetle) <= 2 && random(4) > 0);
      const far = Array.from({ length: random(3) }, () => pick(random, ALL_CELLS));
      return expectAgreement(fullBut(beetle, [...near, ...far], 3 + (i % 2)));
    });
    expect(odds.filter(isUncertain).length).toBeGreaterThan(5);
  });

  test.each([
    [3, 80],
    [4, 60],
    [5, 3],
  ])('with every cell in reach tried, for %i stones', (left, count) => {
    const random = seededRandom(left);
    const reference = plainExpectimax();
    for (let uncertain = 0; uncertain < count;) {
      const position = scattered(random, left, left + 1);
      // Most scatterings are plain wins or losses, which test little: only a few are kept.
      const isWanted = isUncertain(solver.solve(position).odds) || random(20) === 0;
      if (isWanted && isUncertain(expectAgreement(position, reference))) uncertain++;
    }
  });
});

describe('unusual positions', () => {
  // prettier-ignore
  const ring: Cell[] = [[7, 6], [7, 8], [6, 7], [8, 7]];
  const lost = { odds: 0, best: null };

  test('a beetle already trapped loses to any stone, but not to none', () => {
    const trapped = { ...OPENING, stones: ring, step: 8 };
    expect(solver.oddsByCell(trapped).filter((odds) => odds === 1)).toHaveLength(220);
    expect(solver.solve(trapped).odds).toBe(1);
    expect(solver.solve({ ...trapped, step: 9 })).toEqual(lost);
    expect(solver.solve(fullBut([7, 7], [], 9))).toEqual(lost);
  });

  test('a beetle far from the board is out of reach', () => {
    for (const x of [-1000, -9, -8, 22, 23, 71, 1000]) {
      expect(solver.solve({ beetle: [x, 7], stones: ring, step: 0 })).toEqual(lost);
      expect(solver.solve({ beetle: [7, x], stones: ring, step: 0 })).toEqual(lost);
    }
  });

  test('the button that a beetle off the side hides has no odds', () => {
    const odds = solver.oddsByCell({ beetle: [-1, 7], stones: [], step: 5 });
    expect(ALL_CELLS.filter((cell) => Number.isNaN(odds[cellIndex(cell)]))).toEqual([[14, 6]]);
  });

  test('with no cell to throw a stone away on, the odds can be lower', () => {
    const near = readCells('G2 H2 J1');
    expect(expectAgreement(fullBut([0, 7], near, 6))).toBe(1 / 2);
    const spare = readCells('A9 A10 A11 B9 B10 B11 C11');
    expect(solver.solve(fullBut([0, 7], [...near, ...spare], 6)).odds).toBe(9 / 16);
  });

  test('the hidden button changes the odds when it is the only cell to spare', () => {
    const near = readCells('G1 G2 H2 I1 I2');
    expect(expectAgreement(fullBut([-1, 7], [...near, [14, 12]], 6))).toBe(1 / 12);
    expect(expectAgreement(fullBut([-1, 7], [...near, [14, 6]], 6))).toBe(1 / 24);
  });

  test('of several certain wins, the hint is the quickest', () => {
    const position = { beetle: OPENING.beetle, stones: ring.slice(0, 3), step: 3 };
    expect(solver.solve(position)).toEqual({ odds: 1, best: [8, 7] });
  });
});
