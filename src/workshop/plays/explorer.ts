/** Chooses what to do to a movie, turn by turn, as a curious player would. */
import type { Point } from '../../runtime/symbols/art';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { clearOfEdges, isOnAnEdge } from '../lockstep/edges';
import type { Input } from '../lockstep/lockstep';
import { Fingers } from './fingers';
import { type Gesture, Gestures } from './gestures';
import { Inclination, type Lesson } from './inclination';
import type { Scout } from './scout';
import type { Take } from './take';
import { type Random, byWeight, middleOf, oneOf, shownIn } from './things';

/** On a board of like buttons, one plays next to what moves, and waits some frames for its answer. */
const BOARD = { leastSize: 16, oneAstrayIn: 16, rest: 4 };
/** A button is as near as the nearest, if it is at most this many times as far. */
const AS_NEAR = 1.25;
/** So many buttons that turn out to be covered are enough for one turn. */
const MOST_AIMS = 8;
/** A movie that follows the pointer is a game under way if a frame enters this much of its code. */
const LEAST_BUSTLE = 10;

interface Choice {
  readonly gesture: Gesture;
  readonly inputs: Iterable<Input>;
  readonly isOnBoard: boolean;
}

export class Explorer {
  private readonly gestures: Gestures;
  private readonly fingers: Fingers;
  private readonly inclination: Inclination;
  /** By path, since a new game makes its pieces anew. */
  private readonly moves = new Map<string, { place: string; count: number }>();
  /** The scout's steps in a frame, of late. */
  private bustle = 0;

  /** The take may be under way already. */
  constructor(
    private readonly movie: Movie,
    private readonly scout: Scout,
    private readonly take: Take,
    lessons: Map<string, Lesson>,
    private readonly random: Random,
  ) {
    this.gestures = new Gestures(movie, random);
    this.fingers = new Fingers(movie, scout.map, take.held, random);
    this.inclination = new Inclination(scout, take, lessons, random);
  }

  /** One gesture, and a rest. Give each input before asking for the next. */
  *turn(): Generator<Input> {
    const { take, movie, fingers, bustle } = this;
    if (movie.pointer.isDown) yield* this.offEdges('up');
    const shown = shownIn(movie.top);
    fingers.look(shown);
    take.looked(shown.length);
    const isInGame = fingers.isWanted || (this.gestures.followsPointer && bustle > LEAST_BUSTLE);
    const { gesture, inputs, isOnBoard } = this.choose(shown, isInGame);
    const { worth } = take;
    take.turns.push({ kind: gesture.kind, at: take.inputs.length, frame: take.frame });
    yield* this.withFingers(gesture, inputs);
    yield* this.withFingers(
      gesture,
      Array<Input>(isOnBoard ? BOARD.rest : 1 + this.random(2)).fill('tick'),
    );
    const gone = shown.filter(({ removed }) => removed).length;
    const interrupts = isInGame && (gone > shown.length / 2 || this.bustle < bustle / 3);
    this.inclination.learn(gesture, worth, interrupts);
  }

  /** The other hand plays the keys meanwhile. */
  private *withFingers({ verb }: Gesture, inputs: Iterable<Input>): Generator<Input> {
    const { scout } = this;
    for (const input of inputs) {
      if (input === 'tick' && verb !== 'key') yield* this.fingers.frame(this.inclination.isIdle);
      const before = scout.steps;
      yield* this.offEdges(input);
      if (input === 'tick') this.bustle = (this.bustle + scout.steps - before) / 2;
    }
  }

  /** A button may have moved since it was aimed at. */
  private *offEdges(input: Input): Generator<Input> {
    const { movie } = this;
    const { point } = movie.pointer;
    if ((input === 'down' || input === 'up') && point && isOnAnEdge(movie, point))
      yield clearOfEdges(movie, point);
    yield isPoint(input) ? clearOfEdges(movie, input) : input;
  }

  /** A kind first, so that a board of 200 like buttons does not drown the one beside it. */
  private choose(shown: readonly Instance[], isInGame: boolean): Choice {
    const { random, gestures, inclination } = this;
    const byKind = new Map<string, Gesture[]>();
    for (const gesture of gestures.possible(shown, this.fingers.commands)) {
      if (!byKind.get(gesture.kind)?.push(gesture)) byKind.set(gesture.kind, [gesture]);
    }
    const kinds = [...byKind.values()];
    const hasBoard = kinds.some(({ length }) => length >= BOARD.leastSize);
    const mover = hasBoard ? this.liveliest(shown) : undefined;
    const weigh = inclination.weigher(isInGame, gestures.followsPointer);
    const weightOf = ([first, ...others]: Gesture[]): number =>
      first ? weigh(first) * Math.sqrt(1 + others.length) : 0;
    // Waiting can always be done, so this ends.
    for (let aim = 0; ; aim++) {
      const alike = (aim < MOST_AIMS && byWeight(kinds, weightOf, random)) || [];
      const isOnBoard = mover !== undefined && alike.length >= BOARD.leastSize;
      const isAimed = isOnBoard && random(BOARD.oneAstrayIn) > 0;
      const among = isAimed ? nearestTo(mover.localToGlobal([0, 0]), alike) : alike;
      const gesture = oneOf(among, random) ?? gestures.waiting;
      const inputs = gesture.begin();
      if (inputs) return { gesture, inputs, isOnBoard };
      this.take.looked(shown.length);
      alike.splice(alike.indexOf(gesture), 1);
      inclination.missed(gesture);
    }
  }

  /** What has moved in the most turns. */
  private liveliest(shown: readonly Instance[]): Instance | undefined {
    let most: { instance?: Instance; count: number } = { count: 0 };
    for (const instance of shown) {
      const [{ path }, place] = [instance, `${instance.matrix.tx} ${instance.matrix.ty}`];
      const before = this.moves.get(path) ?? { place, count: 0 };
      const count = before.count + Number(place !== before.place);
      this.moves.set(path, { place, count });
      if (count > most.count) most = { instance, count };
    }
    return most.instance;
  }
}

function isPoint(input: Input): input is Point {
  return Array.isArray(input);
}

function nearestTo([x, y]: Point, gestures: readonly Gesture[]): Gesture[] {
  const distances = gestures.map(({ target }) => {
    const [toX, toY] = target ? middleOf(target) : [x, y];
    return Math.hypot(toX - x, toY - y) || 0;
  });
  const farthest = AS_NEAR * Math.min(...distances);
  return gestures.filter((_, at) => (distances[at] ?? 0) <= farthest);
}
