/** Gives a play to a movie that may have changed since it was recorded. */
import { seededRandom } from '../../rules/dice';
import type { Point } from '../../runtime/symbols/art';
import type { Movie } from '../../runtime/timeline/movie';
import type { Input } from '../lockstep/lockstep';
import type { PlayDice } from './dice';
import { type Aim, type Cue, type Step, isAim, isCue } from './play-file';
import { Sightings, lastingNameOf } from './sightings';
import { pathsIn } from './state';
import { aimAt } from './things';

/** How long a play waits, in the movie's time. */
const WAITS = { secondsForAScene: 30, secondsForAThing: 2, mostInVain: 3 };

/** A frame's place in a play. It stays the same when frames before it come or go. */
export interface Moment {
  /** The index of the next step. */
  readonly step: number;
  /** How many frames the play has waited for that step. */
  readonly wait: number;
}

export class Follower {
  /** The index of each cue that has come, and the frame at which it did. */
  readonly scenes: [cue: number, frame: number][] = [];
  private next = 0;
  private readonly sightings = new Sightings();
  private readonly cues: { readonly at: number; readonly cue: Cue }[];

  /** The movie must be on frame 1. */
  constructor(
    private readonly movie: Movie,
    private readonly steps: readonly Step[],
    private readonly dice: PlayDice,
    private readonly give: (input: Input) => void,
  ) {
    this.cues = steps.flatMap((cue, at) => (isCue(cue) ? { at, cue } : []));
  }

  /** Plays on as each is asked for. It yields frame 1, each later frame, and any input after the last. */
  *frames(): Generator<Moment> {
    const { steps } = this;
    yield this.arrive(0);
    for (let inVain = 0; this.next < steps.length;) {
      const [at, step] = [this.next, steps[this.next] as Step];
      if (isCue(step)) {
        const hasCome = (): boolean => this.shareSeenOf(step) > 0;
        yield* this.waitUntil(hasCome, WAITS.secondsForAScene);
        if (this.next !== at) continue;
        if (hasCome()) this.scenes.push([at, this.movie.ticks + 1]);
        else if (++inVain === WAITS.mostInVain) return;
        this.next++;
        continue;
      }
      if (isAim(step)) yield* this.waitUntil(() => !!this.pointFor(step), WAITS.secondsForAThing);
      if (this.next !== at) continue;
      this.next++;
      this.dice.hear(step);
      this.give(isAim(step) ? (this.pointFor(step) ?? step.at) : step);
      if (step === 'tick' || this.next === steps.length) yield this.arrive(0);
    }
  }

  private *waitUntil(isReady: () => boolean, seconds: number): Generator<Moment> {
    const [at, most] = [this.next, seconds * this.movie.definition.frameRate];
    for (let wait = 1; wait <= most && this.next === at && !isReady(); wait++) {
      this.give('tick');
      yield this.arrive(wait);
    }
  }

  /** Goes on from the scene that this frame starts, if it starts one. */
  private arrive(wait: number): Moment {
    const fresh = this.sightings.look(this.movie).map(({ symbol }) => symbol.name);
    const starts = ({ at, cue }: Follower['cues'][number]): boolean =>
      at >= this.next &&
      cue.shows.some((name) => fresh.includes(name)) &&
      this.shareSeenOf(cue) >= 1 / 2;
    const start = fresh.length > 0 ? this.cues.findLast(starts) : undefined;
    if (!start) return { step: this.next, wait };
    this.skipTo(start.at);
    this.scenes.push([start.at, this.movie.ticks + 1]);
    return { step: ++this.next, wait: 0 };
  }

  /** The scene must begin with the pointer where it was, and the same keys down. */
  private skipTo(end: number): void {
    const [before, after] = [this.next, end].map((at) => postureAfter(this.steps.slice(0, at)));
    for (const [part, input] of after ?? []) {
      const former = before?.get(part);
      const isAtRest = input === 'up' || (typeof input === 'object' && 'keyUp' in input);
      const isSame = former ? JSON.stringify(former) === JSON.stringify(input) : isAtRest;
      if (!isSame) this.give(input);
    }
    this.dice.skip(this.steps.slice(this.next, end));
    this.next = end;
  }

  private shareSeenOf({ shows }: Cue): number {
    return shows.filter((name) => this.sightings.seen.has(name)).length / shows.length;
  }

  /** Where the thing is now. With no such thing, whatever has taken its place will do. */
  private pointFor({ on, at }: Aim): Point | undefined {
    const { movie } = this;
    const there = movie.top.targetAt(...at);
    const [meant] = [...pathsIn(movie, lastingNameOf)].find(([, path]) => path === on) ?? [];
    return meant && meant !== there ? aimAt(meant, seededRandom(0)) : there && at;
  }
}

/** The last input to each key, to the pointer's place and to its button. */
function postureAfter(steps: readonly Step[]): Map<string, Input> {
  const posture = new Map<string, Input>();
  for (const step of steps) {
    if (step === 'tick' || isCue(step)) continue;
    if (step === 'down' || step === 'up') posture.set('button', step);
    else if (isAim(step)) posture.set('place', step.at);
    else if (step === 'leave' || 'length' in step) posture.set('place', step);
    else if (!('click' in step)) posture.set('keyUp' in step ? step.keyUp : step.keyDown, step);
  }
  return posture;
}
