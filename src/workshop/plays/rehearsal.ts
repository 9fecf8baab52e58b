// Runs inside the port's frame.
import { seededRandom } from '../../rules/dice';
import type { Movie } from '../../runtime/timeline/movie';
import { familyOf } from '../../runtime/timeline/removal';
import { withKeyboard } from '../lockstep/keys';
import { type Input, give } from '../lockstep/lockstep';
import { Explorer } from './explorer';
import type { Scout } from './scout';

/** So many takes in a row that reach nothing new are enough. */
const PATIENCE = 40;
/** For each frame that is asked for. It is counted and not timed, so that a seed gives one play. */
const WORK_FOR_A_FRAME = 5_000;
/** Looking over an instance is one piece of work, and so is entering this many functions or branches. */
const STEPS_A_PIECE = 3;
/** A script is worth this many functions or branches. */
const SCRIPT_WORTH = 5;

/** Where the takes are played. */
export interface Studio {
  readonly scout: Scout;
  /** The movie from its start, with the same dice each time, and a scout that has forgotten it. */
  newTake(shareOfWorkDone: number): Movie;
  /** Told before the movie is, which may then hang. */
  onInput(input: Input): void;
}

interface Take {
  readonly inputs: readonly Input[];
  /** What chose each turn, up to the last that reached something new. */
  readonly lots: readonly number[];
  readonly worth: number;
  readonly work: number;
  readonly isComplete: boolean;
}

/**
 * Plays the port alone, again and again, and gives the input that reached the most. Each take
 * repeats the best one for as long as that found new code, or for a part of that, and then improvises.
 */
export function rehearse(studio: Studio, seed: number, frames: number): readonly Input[] {
  const random = seededRandom(seed);
  const budget = WORK_FOR_A_FRAME * frames;
  let best = play(studio, studio.newTake(0), frames, [], random);
  let { work } = best;
  for (let barren = 0; barren < PATIENCE && work < budget; barren++) {
    if (best.isComplete) break;
    const kept = random(2) ? best.lots : best.lots.slice(0, random(best.lots.length + 1));
    const take = play(studio, studio.newTake(work / budget), frames, kept, random);
    work += take.work;
    if (take.worth > best.worth) barren = -1;
    // As much in fewer turns leaves more time for the rest.
    const gain = take.worth - best.worth || best.lots.length - take.lots.length;
    if (gain > 0) best = take;
  }
  return best.inputs;
}

function play(
  studio: Studio,
  movie: Movie,
  frames: number,
  kept: readonly number[],
  random: (n: number) => number,
): Take {
  const { scout } = studio;
  const [explorer, player] = [new Explorer(movie, scout), withKeyboard(movie)];
  const [inputs, lots]: [Input[], number[]] = [[], []];
  let [frame, fruitful, instances] = [1, 0, 0];
  while (frame < frames) {
    const before = scout.discoveries;
    const lot = kept[lots.length] ?? random(2 ** 30);
    lots.push(lot);
    instances += familyOf(movie.top).length;
    for (const input of explorer.turn(lot)) {
      inputs.push(input);
      studio.onInput(input);
      give(player, input);
      if (input === 'tick' && ++frame === frames) break;
    }
    if (scout.discoveries > before) fruitful = lots.length;
  }
  const worth = scout.discoveries + SCRIPT_WORTH * scout.scriptsRun.size;
  const work = instances + scout.steps / STEPS_A_PIECE;
  return { inputs, lots: lots.slice(0, fruitful), worth, work, isComplete: scout.isComplete };
}
