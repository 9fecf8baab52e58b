import { beetlesMove } from '../../../symbols/beetles-move';
import { type Cell, STONE_COUNT } from '../../rules/board';
import { seededRandom } from '../../rules/dice';
import type { Turn } from '../../rules/game';
import { type Run, lockstep } from '../../workshop/lockstep/lockstep';
import type { RuffleFrame } from '../../workshop/lockstep/ruffle/frame';
import type { Original } from './beetle-swf';
import { type Edge, diceOf, edgeBeyond, seededGames } from './games';
import { type Reading, type Readings, differingFields } from './reading';
import { type Mismatch, type Search, shrink } from './shrink';
import { type Trial, edgeTrials, endingTrials, neighbourhoodTrials } from './trials';
import { Twins } from './twins';

export interface CheckOptions extends Original {
  readonly games: number;
  readonly seed: number;
}

export type Part = 'endings' | 'neighbourhoods' | 'edges' | 'games';

/** Hears how many moves are done, at nine to a game. If it throws, the check ends with that error. */
export type OnProgress = (part: Part | 'shrinking', done: number, total: number) => void;

/** How the whole games went in Ruffle. */
export interface Tally {
  games: number;
  turns: number;
  wins: number;
  losses: number;
  readonly walksOff: Record<Edge, number>;
}

export interface Difference extends Mismatch {
  readonly part: Part;
  /** The turns that lead to it, when its position alone does not show it. */
  readonly turns?: readonly Turn[];
}

export interface Report {
  /** The moves of each part of single moves that agreed throughout. */
  readonly moves: Partial<Record<Part, number>>;
  readonly tally: Tally;
  readonly difference?: Difference;
}

type Side = Twins['port' | 'ruffle'];

/** Few enough that a slow machine runs them well within the limit that cuts an endless loop. */
const BATCH = 64;

/** Runs the port against ActionScript in Ruffle, up to the first difference. */
export async function check(
  frame: RuffleFrame,
  options: CheckOptions,
  onProgress: OnProgress,
): Promise<Report> {
  const { swf, games } = options;
  const random = seededRandom(options.seed);
  const sides = await Twins.load(frame, options);
  const walksOff = { top: 0, bottom: 0, left: 0, right: 0 };
  const report: Report = { moves: {}, tally: { games: 0, turns: 0, wins: 0, losses: 0, walksOff } };
  const parts = [
    ['endings', endingTrials(swf)],
    ['neighbourhoods', neighbourhoodTrials(swf, random)],
    ['edges', edgeTrials(swf, random)],
  ] as const;
  const total = parts.reduce((sum, [, trials]) => sum + trials.length, games * STONE_COUNT);
  let done = 0;
  const searchSmaller = searcher(sides, () => onProgress('shrinking', done, total));

  sides.clickStart();
  for (const [part, trials] of parts) {
    const found = await searcher(sides, (more) => onProgress(part, done + more, total))(trials);
    if (found) {
      return { ...report, difference: { part, ...(await shrink(found, swf, searchSmaller)) } };
    }
    done += report.moves[part] = trials.length;
  }

  for (const turns of seededGames(games, swf, random)) {
    onProgress('games', done, total);
    await breathe();
    const found = await playGame(sides, turns, report.tally);
    if (found) {
      const alone = await searchSmaller([found.trial]);
      const smallest = alone ? await shrink(alone, swf, searchSmaller) : found;
      return { ...report, difference: { part: 'games', ...smallest } };
    }
    done += STONE_COUNT;
  }
  onProgress('games', total, total);
  return report;
}

function searcher(sides: Twins, onProgress: (done: number) => void): Search {
  return async (trials) => {
    for (let done = 0; done < trials.length;) {
      onProgress(done);
      await breathe();
      const next = trials[done];
      const batch = trials.slice(done, done + (next?.withButtons ? 1 : BATCH));
      const found = await firstMismatch(sides, (side) =>
        next?.withButtons ? attemptInFull(side, next) : side.attempt(batch),
      );
      const trial = found && batch[found.step];
      if (trial) return { ...found.readings, trial };
      done += batch.length;
    }
    return undefined;
  };
}

/** Has each side make the same run, and gives the first step after which their moves differ. */
async function firstMismatch(
  sides: Twins,
  runOf: (side: Side) => Run<Reading>,
): Promise<{ step: number; readings: Readings } | undefined> {
  const parting = await lockstep(runOf(sides.port), runOf(sides.ruffle), (port, ruffle) =>
    port && ruffle && differingFields({ port, ruffle }).length > 0 ? { port, ruffle } : undefined,
  );
  return parting && { step: parting.step, readings: parting.difference };
}

/** Reads a frame later, so that a result which fails to stop is seen. */
function attemptInFull(side: Side, trial: Trial): Reading[] {
  side.attempt([trial]);
  side.skip(1);
  return [side.read()];
}

/** Plays by real clicks and frames, from re-play to the end, and compares after every turn. */
async function playGame(
  sides: Twins,
  turns: readonly Turn[],
  tally: Tally,
): Promise<Omit<Difference, 'part'> | undefined> {
  const beetles: Cell[] = [];
  let trial: Trial | undefined;
  sides.setDice(diceOf(turns));
  sides.clickStart();
  const found = await firstMismatch(sides, function* (side) {
    for (const { place, roll } of turns) {
      side.clickCell(place);
      if (side === sides.port) trial = { ...sides.port.position, roll, withButtons: true };
      side.skip(beetlesMove.frames);
      if (side === sides.port) beetles.push(sides.port.position.beetle);
      yield side.read();
    }
  });
  if (found && trial) return { ...found.readings, trial, turns: turns.slice(0, found.step + 1) };
  tally.games++;
  tally.turns += turns.length;
  tally[sides.port.lastTurn.win === 1 ? 'wins' : 'losses']++;
  for (const edge of new Set(beetles.map(edgeBeyond))) {
    if (edge) tally.walksOff[edge]++;
  }
  return undefined;
}

/** Lets the page draw and take input. A timer would be slowed to one a second in a hidden tab. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
