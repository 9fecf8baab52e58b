// Runs inside the port's frame.
import { seededRandom } from '../../rules/dice';
import type { Point } from '../../runtime/symbols/art';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import type { Input } from '../lockstep/lockstep';
import { type Gesture, Gestures, middleOf, shownIn } from './gestures';
import type { Scout } from './scout';

/** How likely a gesture is to be chosen, against 1 for one that has lately found nothing. */
const WEIGHTS = { hasScriptNotRun: 400, untried: 40, fruitful: 8, guess: 1 / 8 };
/** A script that this many tries have not run is no longer a reason to try. */
const PATIENCE = 3;
/** On a board of like buttons, one plays next to what moves, and waits some frames for its answer. */
const BOARD = { leastSize: 16, oneAstrayIn: 16, rest: 4 };
/** A button is as near as the nearest, if it is at most this many times as far. */
const AS_NEAR = 1.25;

interface History {
  readonly tries: number;
  /** The tries since one reached something new. */
  readonly barren: number;
}

interface Choice {
  readonly kind: string;
  readonly inputs: Iterable<Input>;
  readonly isOnBoard: boolean;
}

/** Chooses what to do to a movie, and prefers input that reaches code which has not run. */
export class Explorer {
  private random = seededRandom(0);
  private readonly gestures: Gestures;
  private readonly records = new Map<string, History>();
  /** By path, since a new game makes its pieces anew. */
  private readonly moves = new Map<string, { place: string; count: number }>();

  constructor(
    private readonly movie: Movie,
    private readonly scout: Scout,
  ) {
    this.gestures = new Gestures(movie, (n) => this.random(n), scout);
  }

  /** One gesture, chosen by the lot, and a rest. Give each input before asking for the next. */
  *turn(lot: number): Generator<Input> {
    this.random = seededRandom(lot);
    const before = this.scout.discoveries;
    const shown = shownIn(this.movie.top);
    const { kind, inputs, isOnBoard } = this.choose(
      this.gestures.possible(shown),
      this.liveliest(shown),
    );
    yield* inputs;
    const rest = isOnBoard ? BOARD.rest : 1 + this.random(3);
    for (let tick = 0; tick < rest; tick++) yield 'tick';
    const { tries = 0, barren = 0 } = this.records.get(kind) ?? {};
    const isFruitful = this.scout.discoveries > before;
    this.records.set(kind, { tries: tries + 1, barren: isFruitful ? 0 : barren + 1 });
  }

  /** A kind first, so that a board of 200 like buttons does not drown the one beside it. */
  private choose(possible: readonly Gesture[], mover: Instance | undefined): Choice {
    const kinds = new Map<string, Gesture[]>();
    for (const gesture of possible) {
      if (!kinds.get(gesture.kind)?.push(gesture)) kinds.set(gesture.kind, [gesture]);
    }
    // Waiting can always be done, so this ends.
    for (;;) {
      const alike = this.byWeight([...kinds.values()]);
      const isOnBoard = mover !== undefined && alike.length >= BOARD.leastSize;
      const isAimed = isOnBoard && this.random(BOARD.oneAstrayIn) > 0;
      const among = isAimed ? nearestTo(mover.localToGlobal([0, 0]), alike) : alike;
      const gesture = among[this.random(among.length)] as Gesture;
      const inputs = gesture.begin();
      if (inputs) return { kind: gesture.kind, inputs, isOnBoard };
      alike.splice(alike.indexOf(gesture), 1);
      if (alike.length === 0) kinds.delete(gesture.kind);
    }
  }

  private byWeight(kinds: readonly Gesture[][]): Gesture[] {
    const weights = kinds.map((alike) => {
      const first = alike[0] as Gesture;
      return this.weightOf(first) * (first.isGuess ? 1 : alike.length ** 0.75);
    });
    let lot = (weights.reduce((sum, weight) => sum + weight) * this.random(2 ** 30)) / 2 ** 30;
    return kinds.find((_, at) => (lot -= weights[at] ?? 0) < 0) ?? [this.gestures.waiting];
  }

  private weightOf({ kind, scripts = [], isGuess }: Gesture): number {
    const record = this.records.get(kind);
    const isPromising = scripts.some((script) => !this.scout.hasRun(script));
    if (isPromising && (record?.tries ?? 0) < PATIENCE) return WEIGHTS.hasScriptNotRun;
    if (!record) return isGuess ? 1 : WEIGHTS.untried;
    if (record.barren === 0) return WEIGHTS.fruitful;
    return (isGuess ? WEIGHTS.guess : 1) / Math.sqrt(record.barren);
  }

  /** What has moved in the most turns. */
  private liveliest(shown: readonly Instance[]): Instance | undefined {
    let most: { instance?: Instance; count: number } = { count: 0 };
    for (const instance of shown) {
      const place = `${instance.matrix.tx} ${instance.matrix.ty}`;
      const before = this.moves.get(instance.path) ?? { place, count: 0 };
      const count = before.count + Number(place !== before.place);
      this.moves.set(instance.path, { place, count });
      if (count > most.count) most = { instance, count };
    }
    return most.instance;
  }
}

function nearestTo([x, y]: Point, gestures: readonly Gesture[]): Gesture[] {
  const distances = gestures.map(({ target }) => {
    const [toX, toY] = target ? middleOf(target) : [x, y];
    return Math.hypot(toX - x, toY - y) || 0;
  });
  const farthest = AS_NEAR * Math.min(...distances);
  return gestures.filter((_, at) => (distances[at] ?? 0) <= farthest);
}
