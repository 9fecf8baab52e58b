import { OPENING, type Position } from '../../../src/rules/board';
import { seededRandom } from '../../../src/rules/dice';
import { Solver } from '../../../src/game/solver/solver';
import { plainExpectimax, playable, steps, stonesLeft } from '../../game/solver/plain';
import { pick, playOut } from '../../game/solver/positions';
import { nineStones } from '../../support/cli';
import { type Findings, atLeast, figure, spread, sum } from '../tables';

/** How many positions to compare, by stones left. Seven would keep the plain search too long. */
const COMPARED = [
  { left: 5, count: 8 },
  { left: 6, count: 2 },
];

function timed<T>(work: () => T): [ms: number, result: T] {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

/** Every turn of seeded games. Half the stones follow the hint; the rest fall near or anywhere. */
function gamePositions(games: number): Position[] {
  const solver = new Solver();
  const random = seededRandom(1);
  const choose = (position: Position) => {
    const cells = playable(position);
    const near = cells.filter((cell) => steps(cell, position.beetle) <= 3);
    const anyCell = pick(random, random(2) === 0 && near.length > 0 ? near : cells);
    return random(2) === 0 ? anyCell : (solver.solve(position).best ?? anyCell);
  };
  return Array.from({ length: games }, (_, seed) => playOut(seed, choose).positions).flat();
}

/**
 * The resident memory of `nine-stones solve` when it has solved these positions, and one hard enough
 * to grow the memo to its limit. It is another process, so that the benchmark's own tools don't count.
 */
function megabytesToSolve(positions: Position[]): number {
  const report = 'process.on("exit", () => console.error(process.memoryUsage.rss()))';
  const { status, stderr } = nineStones(['solve', '-'], {
    input: JSON.stringify([...positions, { ...OPENING, beetle: [7, 15] }]),
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}` },
  });
  if (status !== 0) throw new Error(`nine-stones solve failed: ${stderr}`);
  return Number(stderr.trim().split('\n').at(-1)) / 2 ** 20;
}

/** Ours and plain memoised expectimax, each with an empty memo, on the same undecided positions. */
function compareSearches() {
  const pool = gamePositions(60);
  const solver = new Solver();
  const undecided = pool.filter((position) => {
    const { odds } = solver.solve(position);
    return odds > 0 && odds < 1;
  });
  const positions = COMPARED.flatMap(({ left, count }) =>
    undecided.filter((position) => stonesLeft(position) === left).slice(0, count),
  );
  const ours = positions.map((position) => timed(() => new Solver().solve(position).odds));
  const plain = positions.map((position) => timed(() => plainExpectimax().odds(position)));
  ours.forEach(([, odds], i) => {
    if (Math.abs(odds - plain[i]![1]) < 1e-9) return;
    throw new Error(`the two searches disagree on ${JSON.stringify(positions[i])}`);
  });
  return {
    oursMs: ours.map(([ms]) => ms),
    plainMs: plain.map(([ms]) => ms),
    positions: positions.length,
    peakMegabytes: megabytesToSolve(pool),
  };
}

/** A hint from an empty memo at every turn of seeded games, the opening included. */
function timeHints() {
  const positions = gamePositions(40);
  const hintMs = positions.map((position) => timed(() => new Solver().solve(position))[0]);
  return { hintMs, positions: positions.length };
}

export function benchSolver(): Findings {
  const [{ oursMs, plainMs, positions, peakMegabytes }, hints] = [compareSearches(), timeHints()];
  const table = [
    ['solver', 'ours', 'plain expectimax'],
    [`one of ${positions} positions (ms)`, spread(oursMs), spread(plainMs)],
    [`a first hint, in ${hints.positions} positions of real games (ms)`, spread(hints.hintMs)],
    ['memory of `solve` (MB)', figure(peakMegabytes)],
  ];
  const targets = [atLeast('solver, plain ÷ ours, in all', sum(plainMs) / sum(oursMs), 20)];
  return { tables: [table], targets };
}
