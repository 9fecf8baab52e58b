import { BOARD_AREA, NEW_GAME_AREA } from '../../../../stage/tic-tac-toe/layout';
import { seededRandom } from '../../../rules/dice';
import type { Point } from '../../../runtime/symbols/art';
import { cellName } from '../overlay';
import { describeDifferences } from './reading';
import { tours } from './tours';
import type { Twins } from './twins';

const TOURS_BETWEEN_BREATHS = 100;
const CLICKS_A_GAME = 40;

export const NEW_GAME: Point = [
  NEW_GAME_AREA.x + NEW_GAME_AREA.width / 2,
  NEW_GAME_AREA.y + NEW_GAME_AREA.height / 2,
];

export interface CheckOptions {
  /** How many to play with the pointer. */
  readonly games: number;
  readonly seed: number;
}

/** Both are in words. */
export interface Report {
  readonly agreements: readonly string[];
  readonly difference?: string;
}

/** It may throw, to stop the check. */
export type OnProgress = (done: number, total: number) => void;

export async function check(
  twins: Twins,
  options: CheckOptions,
  onProgress: OnProgress,
): Promise<Report> {
  const { clicks, positions, games } = tours();
  const total = clicks.length + options.games;
  const breathe = (done: number): Promise<void> => {
    onProgress(done, total);
    return new Promise((resolve) => setTimeout(resolve));
  };

  for (const [index, cells] of clicks.entries()) {
    if (index % TOURS_BETWEEN_BREATHS === 0) await breathe(index);
    const readings = twins.play(cells);
    const at = readings.findIndex(({ port, ruffle }) => port !== ruffle);
    const parting = readings[at];
    if (!parting) continue;
    const after = cells
      .slice(0, at + 1)
      .map(cellName)
      .join(', ');
    return {
      agreements: [],
      difference: `After clicks on ${after}: ${describeDifferences(parting)}`,
    };
  }
  const agreements = [
    `all ${count(games)} games: a click on each cell in each of ${count(positions)} positions`,
  ];

  const random = seededRandom(options.seed);
  for (let game = 1; game <= options.games; game++) {
    const difference = playByPointer(twins, random);
    if (difference) return { agreements, difference };
    await breathe(clicks.length + game);
  }
  onProgress(total, total);
  const byPointer = `${count(options.games)} games by the pointer, in the cells and between them`;
  return { agreements: options.games > 0 ? [...agreements, byPointer] : agreements };
}

function playByPointer(twins: Twins, random: (n: number) => number): string | undefined {
  const { x, y, width, height } = BOARD_AREA;
  // The middle of a pixel is never on a cell's edge, where the players round differently.
  const points = Array.from({ length: CLICKS_A_GAME }, (): Point => [
    x + random(width) + 0.5,
    y + random(height) + 0.5,
  ]);
  for (const point of [NEW_GAME, ...points]) {
    twins.click(point);
    const differences = describeDifferences(twins.read());
    if (differences) return `After a click at (${point.join(', ')}): ${differences}`;
  }
  return undefined;
}

function count(number: number): string {
  return number.toLocaleString('en');
}
