// Runs inside the port's frame.
import { seededRandom } from '../../rules/dice';
import type { Movie } from '../../runtime/timeline/movie';
import type { Input } from '../lockstep/lockstep';
import { type Gesture, Gestures } from './gestures';
import type { Scout } from './scout';

/** How likely a gesture is to be chosen, against 1 for one that has lately found nothing. */
const WEIGHTS = { hasScriptNotRun: 400, untried: 40, fruitful: 8 };
/** A script that this many tries have not run is no longer a reason to try. */
const PATIENCE = 3;

interface History {
  readonly tries: number;
  /** The tries since one reached something new. */
  readonly barren: number;
}

/** Plays a movie from a seed, and prefers input that reaches code which has not run. */
export class Explorer {
  private readonly random: (n: number) => number;
  private readonly gestures: Gestures;
  private readonly records = new Map<string, History>();
  private readonly inputs = this.play();

  constructor(
    movie: Movie,
    private readonly scout: Scout,
    seed: number,
  ) {
    this.random = seededRandom(seed);
    this.gestures = new Gestures(movie, this.random, scout);
  }

  /** Each input must be given to the movie before the next is asked for. */
  next(): Input {
    return this.inputs.next().value;
  }

  private *play(): Generator<Input, never> {
    for (;;) {
      const gesture = this.choose(this.gestures.possible());
      const before = this.scout.discoveries;
      yield* gesture.inputs();
      for (let rest = this.random(3); rest >= 0; rest--) yield 'tick';
      const { tries = 0, barren = 0 } = this.records.get(gesture.kind) ?? {};
      const isFruitful = this.scout.discoveries > before;
      this.records.set(gesture.kind, { tries: tries + 1, barren: isFruitful ? 0 : barren + 1 });
    }
  }

  /** A kind first, so that a board of 200 like buttons does not drown the one beside it. */
  private choose(possible: readonly Gesture[]): Gesture {
    const counts = new Map<string, number>();
    for (const { kind } of possible) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const weights = possible.map((gesture) => {
      const alike = counts.get(gesture.kind) ?? 1;
      return (this.weightOf(gesture) * (1 + Math.log2(alike))) / alike;
    });
    let lot = (weights.reduce((sum, weight) => sum + weight) * this.random(2 ** 30)) / 2 ** 30;
    return possible.find((_, at) => (lot -= weights[at] ?? 0) < 0) ?? this.gestures.waiting;
  }

  private weightOf({ kind, scripts = [], isGuess }: Gesture): number {
    const record = this.records.get(kind);
    const isPromising = scripts.some((script) => !this.scout.hasRun(script));
    if (isPromising && (record?.tries ?? 0) < PATIENCE) return WEIGHTS.hasScriptNotRun;
    if (!record) return isGuess ? 1 : WEIGHTS.untried;
    return record.barren === 0
      ? WEIGHTS.fruitful
      : (isGuess ? 1 / 4 : 1) / Math.sqrt(record.barren);
  }
}
