/** Chooses what to do to a movie, turn by turn, as a curious player would. */
import type { Point } from '../../runtime/symbols/art';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import type { Input } from '../lockstep/lockstep';
import { Fingers } from './fingers';
import { type Gesture, Gestures } from './gestures';
import type { Scout } from './scout';
import { type Sign, signOf } from './signs';
import type { Take } from './take';
import { type Random, byWeight, middleOf, oneOf, shownIn } from './things';

/** What earlier takes have learnt of a kind of gesture. */
export interface Lesson {
  sign?: Sign;
  /** It has put an end to a game under way, or paused it. */
  interrupts?: boolean;
  /** The most that was found just after it. */
  payoff: number;
}

/** Of a kind of gesture, in this take. */
interface History {
  readonly tries: number;
  /** The tries since one reached something new. */
  readonly barren: number;
}

/** How likely a gesture is to be chosen. */
const WEIGHTS = { unknown: 120, untried: 40, fruitful: 8, playing: 6, tried: 1.5, guess: 0.15 };
/** After so many frames with nothing new, it is time to leave a game, or any other screen. */
const PATIENCE = { game: 500, screen: 20 };
/** What is found within so many frames of a gesture is its payoff. This much is a way in. */
const PAYOFF = { frames: 40, ofAWayIn: 100 };
/** On a board of like buttons, one plays next to what moves, and waits some frames for its answer. */
const BOARD = { leastSize: 16, oneAstrayIn: 16, rest: 4 };
/** A button is as near as the nearest, if it is at most this many times as far. */
const AS_NEAR = 1.25;
/** So many buttons that turn out to be covered are enough for one turn. */
const MOST_AIMS = 8;

export class Explorer {
  private readonly gestures: Gestures;
  private readonly fingers: Fingers;
  private readonly histories = new Map<string, History>();
  /** By path, since a new game makes its pieces anew. */
  private readonly moves = new Map<string, { place: string; count: number }>();
  /** It takes the way in at once, where another take would first look round. */
  private readonly isHasty: boolean;
  private lately: { lesson: Lesson; frame: number; worth: number }[] = [];
  /** Functions and branches entered in a frame, of late. */
  private bustle = 0;

  /** The take may be under way already. */
  constructor(
    private readonly movie: Movie,
    private readonly scout: Scout,
    private readonly take: Take,
    private readonly lessons: Map<string, Lesson>,
    private readonly random: Random,
  ) {
    this.gestures = new Gestures(movie, random);
    this.fingers = new Fingers(movie, scout.map, take.held, random);
    this.isHasty = random(3) === 0;
    for (const { kind } of take.turns) this.note(kind, false);
  }

  /** One gesture, and a rest. Give each input before asking for the next. */
  *turn(): Generator<Input> {
    const { take, scout, movie } = this;
    if (movie.pointer.isDown) yield 'up';
    const shown = shownIn(movie.top);
    take.looked(shown.length);
    const isInGame = this.fingers.isWanted || (this.gestures.followsPointer && this.bustle > 10);
    const { gesture, inputs, isOnBoard } = this.choose(shown, isInGame);
    const lesson = this.lessonOf(gesture);
    const before = { worth: take.worth, bustle: this.bustle };
    take.turns.push({ kind: gesture.kind, at: take.inputs.length });
    if (!this.histories.has(gesture.kind))
      this.lately.push({ lesson, ...before, frame: take.frame });
    const rest = Array<Input>(isOnBoard ? BOARD.rest : 1 + this.random(2)).fill('tick');
    let { steps } = scout;
    for (const part of [inputs, rest]) {
      for (const input of part) {
        if (input === 'tick' && gesture.verb !== 'key') yield* this.fingers.frame();
        yield input;
        if (input !== 'tick') continue;
        this.bustle = (this.bustle + scout.steps - steps) / 2;
        steps = scout.steps;
      }
    }
    this.note(gesture.kind, take.worth >= before.worth + 1);
    if (isInGame && gesture.verb !== 'wait' && gesture.verb !== 'stage') {
      const gone = shown.filter(({ removed }) => removed).length;
      lesson.interrupts ||= gone > shown.length / 2 || this.bustle < before.bustle / 3;
    }
    this.lately = this.lately.filter(({ lesson: earlier, frame, worth }) => {
      earlier.payoff = Math.max(earlier.payoff, take.worth - worth);
      return take.frame - frame < PAYOFF.frames;
    });
  }

  private note(kind: string, isFruitful: boolean): void {
    const { tries = 0, barren = 0 } = this.histories.get(kind) ?? {};
    this.histories.set(kind, { tries: tries + 1, barren: isFruitful ? 0 : barren + 1 });
  }

  private lessonOf({ kind, target, verb }: Gesture): Lesson {
    let lesson = this.lessons.get(kind);
    if (!lesson) {
      const sign = target && verb !== 'type' ? signOf(target, this.scout) : undefined;
      this.lessons.set(kind, (lesson = { sign, payoff: -1 }));
    }
    return lesson;
  }

  /** A kind first, so that a board of 200 like buttons does not drown the one beside it. */
  private choose(
    shown: readonly Instance[],
    isInGame: boolean,
  ): { gesture: Gesture; inputs: Iterable<Input>; isOnBoard: boolean } {
    const { random, gestures } = this;
    const kinds = new Map<string, Gesture[]>();
    for (const gesture of gestures.possible(shown, this.fingers.commands)) {
      if (!kinds.get(gesture.kind)?.push(gesture)) kinds.set(gesture.kind, [gesture]);
    }
    const hasBoard = [...kinds.values()].some(({ length }) => length >= BOARD.leastSize);
    const mover = hasBoard ? this.liveliest(shown) : undefined;
    const boredom = this.boredom(isInGame);
    const weightOf = (alike: Gesture[]): number =>
      alike[0] ? this.weightOf(alike[0], isInGame, boredom) * Math.sqrt(alike.length) : 0;
    for (let aim = 0; ; aim++) {
      const alike = (aim < MOST_AIMS && byWeight([...kinds.values()], weightOf, random)) || [];
      const isOnBoard = mover !== undefined && alike.length >= BOARD.leastSize;
      const isAimed = isOnBoard && random(BOARD.oneAstrayIn) > 0;
      const among = isAimed ? nearestTo(mover.localToGlobal([0, 0]), alike) : alike;
      const gesture = oneOf(among, random) ?? gestures.waiting;
      const inputs = gesture.begin();
      if (inputs) return { gesture, inputs, isOnBoard };
      this.take.looked(shown.length);
      alike.splice(alike.indexOf(gesture), 1);
      this.miss(gesture.kind);
    }
  }

  private readonly misses = new Map<string, { count: number; frame: number }>();

  private miss(kind: string): void {
    this.misses.set(kind, {
      count: (this.misses.get(kind)?.count ?? 0) + 1,
      frame: this.take.frame,
    });
  }

  /** From 0, when something has just been found, to 1 and over. */
  private boredom(isInGame: boolean): number {
    const { finds, frame } = this.take;
    const last = finds.findLast(({ find }) => find.isCode || !isInGame)?.mark.frame ?? 1;
    return (frame - last) / (isInGame ? PATIENCE.game : PATIENCE.screen);
  }

  private weightOf(gesture: Gesture, isInGame: boolean, boredom: number): number {
    const { verb, kind, scripts = [] } = gesture;
    if (verb === 'wait') return isInGame ? WEIGHTS.playing : WEIGHTS.tried;
    if (verb === 'stage') return this.gestures.followsPointer ? 2 * WEIGHTS.playing : WEIGHTS.guess;
    const missed = this.misses.get(kind);
    const isCovered = missed && this.take.frame - missed.frame < Math.min(missed.count, 20);
    const { sign, interrupts, payoff } = this.lessonOf(gesture);
    const history = this.histories.get(kind);
    const isPromising = scripts.some((script) => !this.scout.hasRun(script));
    let weight: number;
    if (verb === 'drag' && !(isPromising && (history?.tries ?? 0) < 3))
      weight = history?.barren === 0 ? WEIGHTS.fruitful : WEIGHTS.guess * (history ? 1 : 8);
    else if (!history) weight = payoff < 0 ? WEIGHTS.unknown : WEIGHTS.untried;
    else if (sign === 'link') weight = WEIGHTS.guess / history.tries;
    else if (history.barren === 0) weight = WEIGHTS.fruitful;
    else weight = (sign === 'on' ? 4 : 1) * (WEIGHTS.tried / Math.sqrt(history.barren));
    if (verb === 'key' && !isPromising) weight /= 8;
    if (isCovered) weight /= 100;

    const isWayIn = sign === 'on' || (payoff >= PAYOFF.ofAWayIn && sign !== 'out');
    if (sign === 'skip') return weight * (this.isHasty ? 20 : 4);
    if (isWayIn && !history) return weight * (this.isHasty ? 10 : 0.2);
    if (!isWayIn && (sign === 'out' || interrupts))
      return weight * Math.min(1, boredom ** 4 + 1e-4);
    return weight;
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

function nearestTo([x, y]: Point, gestures: readonly Gesture[]): Gesture[] {
  const distances = gestures.map(({ target }) => {
    const [toX, toY] = target ? middleOf(target) : [x, y];
    return Math.hypot(toX - x, toY - y) || 0;
  });
  const farthest = AS_NEAR * Math.min(...distances);
  return gestures.filter((_, at) => (distances[at] ?? 0) <= farthest);
}
