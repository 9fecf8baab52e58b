/** Plays a project's movie in Node, with a clock and dice of its own. */
import type { Raster } from '../../runtime/symbols/effects';
import type { Feature } from '../../runtime/timeline/feature';
import type { MovieDefinition } from '../../runtime/timeline/library';
import { Movie } from '../../runtime/timeline/movie';
import { RunawayError } from '../../runtime/timeline/queue';
import { timeOfTicks } from '../../runtime/timeline/time';
import { dateAt, replaceDate } from '../lockstep/date';
import { flashDice } from '../lockstep/dice';
import { withKeyboard } from '../lockstep/keys';
import { type Input, give } from '../lockstep/lockstep';
import { PlayDice } from '../plays/dice';
import { explore } from '../plays/explore';
import { Follower, type Moment } from '../plays/follow';
import { hashOfText } from '../plays/hash';
import { type AimedPlay, type Step, writePlayFile } from '../plays/play-file';
import type { Scout, Survey } from '../plays/scout';
import { Scribe } from '../plays/scribe';
import { addState, pathsIn } from '../plays/state';
import { Take } from '../plays/take';
import { order } from './compare';
import { Ledger } from './ledger';
import { pictureOf } from './picture';
import type { FrameResult, Result } from './result';
import { Watcher } from './watcher';

/** A project's code, loaded with the probes that this scout hears. */
export interface Build {
  /** With its files at hand. */
  readonly definition: MovieDefinition;
  /** The SWFs that it can load. */
  readonly parts: readonly MovieDefinition[];
  readonly scout: Scout;
}

export interface Run {
  readonly result: Result;
  readonly survey: Survey;
  readonly errors: Watcher['errors'];
}

/** In one frame or input. No game comes near it, and an endless loop does in a few seconds. */
const MOST_STEPS = 2e8;
/** Of replaying the plays that are found, in the units of `Take.work`. It keeps `npm test` under a minute. */
const REPLAY = { work: 25e6, workForAFact: 1, framesBetweenCounts: 20 };

/** Not `verify`'s, so that between them the two try more. */
const EXPLORING_SEED = 1;

let clock: (() => number) | undefined;

/** Makes this the present of every date in the process. */
export function setClock(now: () => number): void {
  if (!clock) replaceDate(() => clock?.() ?? 0);
  clock = now;
}

/** One play of a movie, from its frame 1. */
class Session {
  readonly movie: Movie;
  /** A script has run away, and nothing that follows means anything. */
  isStopped = false;
  private readonly dice: PlayDice;

  constructor(
    private readonly build: Build,
    { seed, isInput }: Omit<AimedPlay, 'steps'>,
    watchers: readonly Feature[] = [],
  ) {
    let movie: Movie | undefined = undefined;
    const now = (): number => dateAt(seed, movie ? timeOfTicks(movie) : 0);
    setClock(now);
    const { definition, scout } = build;
    const { random, script } = (this.dice = new PlayDice(seed));
    const ignore = (): void => undefined;
    const error = (thrown: Error): void => void (this.isStopped ||= thrown instanceof RunawayError);
    scout.lastStep = MOST_STEPS;
    this.movie = movie = new Movie(
      { ...definition, features: [...(definition.features ?? []), scout, ...watchers] },
      { random: isInput ? flashDice(now) : random, listeners: { script, error, warning: ignore } },
    );
  }

  /** To be called before the movie is given an input that is no step of a follower's. */
  readonly expect = (input: Input): void => {
    this.allowSteps();
    this.dice.hear(input);
  };

  follower(steps: readonly Step[]): Follower {
    const player = withKeyboard(this.movie);
    return new Follower(this.movie, steps, this.dice, (input) => {
      this.allowSteps();
      give(player, input);
    });
  }

  private allowSteps(): void {
    const { scout } = this.build;
    scout.lastStep = scout.steps + MOST_STEPS;
  }
}

/** It plays to the end, unless `isEnough` says so of a frame. */
export function run(
  build: Build,
  play: AimedPlay,
  isEnough?: (frame: FrameResult, index: number) => boolean,
): Run {
  const watcher = new Watcher();
  const session = new Session(build, play, [watcher]);
  const { movie } = session;
  const follower = session.follower(play.steps);
  const frames: FrameResult[] = [];
  for (const moment of follower.frames()) {
    const frame = { ...moment, frame: movie.ticks + 1, ...watcher.read(movie) };
    frames.push(frame);
    if (session.isStopped || isEnough?.(frame, frames.length - 1)) break;
  }
  const result = { play: hashOfText(writePlayFile(play)), frames, scenes: follower.scenes };
  return { result, survey: surveyOf(build), errors: watcher.errors };
}

/** What the movie shows at a moment of a play, and the code that has run by then. */
export function lookAt(
  build: Build,
  play: AimedPlay,
  moment: Moment,
): { readonly frame: number; readonly picture: () => Raster; readonly survey: Survey } {
  const session = new Session(build, play);
  const { movie } = session;
  for (const reached of session.follower(play.steps).frames())
    if (session.isStopped || order(reached, moment) >= 0) break;
  return { frame: movie.ticks + 1, picture: () => pictureOf(movie), survey: surveyOf(build) };
}

/** Explores, and gives the plays that reach most of the code. */
export function findPlays(build: Build, onProgress?: (share: number) => void): AimedPlay[] {
  const seed = EXPLORING_SEED;
  const { plays, runaway } = explored(build, seed, onProgress);
  let workLeft = REPLAY.work;
  const found = plays.flatMap((inputs) => {
    if (workLeft <= 0) return [];
    const { play, work } = aimed(build, seed, inputs, workLeft);
    workLeft -= work;
    return play;
  });
  // Cut short, it would hide the fault.
  return runaway ? [...found, aimed(build, seed, runaway, Infinity).play] : found;
}

/** As much of some input as can be replayed within a budget of work, aimed at things and moments. */
function aimed(
  build: Build,
  seed: number,
  inputs: readonly Input[],
  budget: number,
): { play: AimedPlay; work: number } {
  const session = new Session(build, { seed });
  const { movie } = session;
  const [take, scribe] = [new Take(movie, build.scout, session.expect), new Scribe(movie)];
  let watching = 0;
  for (const input of inputs) {
    if (take.work + watching > budget || session.isStopped) break;
    scribe.write(input, () => take.give(input));
    if (input === 'tick' && take.frame % REPLAY.framesBetweenCounts === 0)
      watching += factsIn(movie) * REPLAY.workForAFact * REPLAY.framesBetweenCounts;
  }
  return { play: { seed, steps: scribe.steps }, work: take.work + watching };
}

/** Each may take a script's whole time limit. */
const MOST_RUNAWAYS = 3;

/** `runaway` is the shortest way that was met to a script that does not end. */
function explored(
  build: Build,
  seed: number,
  onProgress?: (share: number) => void,
): { plays: Input[][]; runaway: Input[] | undefined } {
  let session: Session;
  let inputs: Input[] = [];
  const newTake = (): Movie => {
    inputs = [];
    return (session = new Session(build, { seed })).movie;
  };
  const onInput = (input: Input): void => {
    if (session.isStopped) throw new RunawayError();
    inputs.push(input);
    session.expect(input);
  };
  const runaways: Input[][] = [];
  const onRunaway = (): boolean => runaways.push(inputs) < MOST_RUNAWAYS;
  const plays = explore({ scout: build.scout, newTake, onInput, onRunaway, onProgress }, seed);
  return { plays, runaway: runaways.sort((a, b) => a.length - b.length)[0] };
}

function factsIn(movie: Movie): number {
  const ledger = new Ledger();
  addState(ledger, movie, pathsIn(movie));
  return ledger.size;
}

function surveyOf({ scout, definition, parts }: Build): Survey {
  return scout.survey([definition, ...parts]);
}
