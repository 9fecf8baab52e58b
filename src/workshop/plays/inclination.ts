/** How much the explorer wants to make each gesture: its experience, and its mood. */
import type { Instance } from '../../runtime/timeline/instance';
import type { Gesture } from './gestures';
import { hashOfText } from './hash';
import type { Scout } from './scout';
import { type Sign, signOf } from './signs';
import type { Take } from './take';
import { type Random, oneOf } from './things';

/** What all takes so far have learnt of a kind of gesture. */
export interface Lesson {
  readonly sign: Sign | undefined;
  /** It has put an end to a game under way, or paused it. */
  interrupts?: boolean;
  /** The most that was found just after it, once it has been tried. */
  payoff?: number;
}

/** Of a kind of gesture, in this take. */
interface History {
  tries: number;
  /** The tries since one reached something new. */
  barren: number;
}

/** `hasty` takes the way in at once, `thorough` first looks round, and `patient` sits through all that moves. */
type Manner = 'hasty' | 'thorough' | 'patient';

/** Each lasts a few hundred frames. Games are won by doing one thing often, and some by doing nothing. */
interface Mood {
  readonly until: number;
  readonly isIdle: boolean;
  /** Chooses which of the gestures that it has tried it now favours, and which it shuns. */
  readonly whim: number;
}

const WEIGHTS = { unknown: 120, untried: 40, fruitful: 8, playing: 6, tried: 1.5, guess: 0.15 };
/** What a gesture that has been tried is worth again, if its target is new, or else by whim. */
const FRESH = 6;
const WHIMS = [0.05, 0.05, 1, 1, 12];
/** After so many frames with nothing new, it is time to leave a game, or any other screen. */
const PATIENCE = { game: 600, screen: 20 };
/** What is found within so many frames of a gesture is its payoff. This much is a way in. */
const PAYOFF = { frames: 40, ofAWayIn: 100 };
/** A script that this many tries have not run is no longer a reason to try. */
const MOST_TRIES = 3;

export class Inclination {
  private readonly manner: Manner;
  private mood: Mood = { until: 0, isIdle: false, whim: 0 };
  private readonly histories = new Map<string, History>();
  /** For each kind whose target was covered: how often, and in which frame last. */
  private readonly misses = new Map<string, { count: number; frame: number }>();
  private readonly touched = new WeakSet<Instance>();
  private firstTries: { lesson: Lesson; frame: number; worth: number }[] = [];

  /** The take may be under way already. */
  constructor(
    private readonly scout: Scout,
    private readonly take: Take,
    private readonly lessons: Map<string, Lesson>,
    private readonly random: Random,
  ) {
    this.manner =
      oneOf<Manner>(['hasty', 'hasty', 'thorough', 'thorough', 'patient'], random) ?? 'hasty';
    for (const { kind } of take.turns) this.count(kind, false);
  }

  get isIdle(): boolean {
    return this.mood.isIdle;
  }

  /** For one turn. */
  weigher(isInGame: boolean, followsPointer: boolean): (gesture: Gesture) => number {
    const { random, take } = this;
    const lastFind = take.finds.findLast(({ find }) => find.isCode || !isInGame)?.mark.frame ?? 1;
    const boredom = (take.frame - lastFind) / (isInGame ? PATIENCE.game : PATIENCE.screen);
    const isShowOn = !isInGame && boredom < 1 / 2;
    if (take.frame >= this.mood.until && !(this.mood.isIdle && isShowOn)) {
      const isIdle = take.frame > 1 && random(this.manner === 'patient' ? 3 : 10) === 0;
      this.mood = { until: take.frame + 100 + random(400), isIdle, whim: random(2 ** 30) };
    }
    const watches = this.mood.isIdle || (this.manner === 'patient' && isShowOn);
    return (gesture) => {
      if (gesture.verb === 'wait') return isInGame ? WEIGHTS.playing : WEIGHTS.tried;
      if (watches) return 0;
      if (gesture.verb === 'stage') return followsPointer ? 2 * WEIGHTS.playing : WEIGHTS.guess;
      return this.noveltyOf(gesture) * this.wisdomOf(gesture, boredom);
    };
  }

  missed({ kind }: Gesture): void {
    const count = 1 + (this.misses.get(kind)?.count ?? 0);
    this.misses.set(kind, { count, frame: this.take.frame });
  }

  /** A gesture is over. `before` is the take's worth when it began. */
  learn(gesture: Gesture, before: number, interrupts: boolean): void {
    const { worth, frame } = this.take;
    const lesson = this.lessonOf(gesture);
    lesson.interrupts ||= interrupts;
    if (gesture.target) this.touched.add(gesture.target);
    if (!this.histories.has(gesture.kind)) this.firstTries.push({ lesson, frame, worth: before });
    this.count(gesture.kind, worth >= before + 1);
    for (const first of this.firstTries)
      first.lesson.payoff = Math.max(first.lesson.payoff ?? 0, worth - first.worth);
    this.firstTries = this.firstTries.filter((first) => frame - first.frame < PAYOFF.frames);
  }

  /** How likely it is to reach something new. */
  private noveltyOf(gesture: Gesture): number {
    const { verb, kind, target, scripts = [] } = gesture;
    const { tries = 0, barren = 0 } = this.histories.get(kind) ?? {};
    const { sign, payoff } = this.lessonOf(gesture);
    const isPromising = tries < MOST_TRIES && scripts.some((script) => !this.scout.hasRun(script));
    const share = isPromising ? 1 : verb === 'drag' ? 1 / 16 : verb === 'key' ? 1 / 8 : 1;
    if (tries === 0) return share * (payoff === undefined ? WEIGHTS.unknown : WEIGHTS.untried);
    if (sign === 'link') return (share * WEIGHTS.guess) / tries;
    if (barren === 0 || isPromising) return WEIGHTS.fruitful;
    // It may be a target that has just popped up.
    const isFresh = target !== undefined && !this.touched.has(target);
    const whim = isFresh ? FRESH : (WHIMS[hashOfText(kind, this.mood.whim) % WHIMS.length] ?? 1);
    return (share * WEIGHTS.tried * (sign === 'on' ? 4 : whim)) / Math.sqrt(barren);
  }

  /** Whether this is the time for it. `boredom` is 1 when it is time to leave. */
  private wisdomOf(gesture: Gesture, boredom: number): number {
    const { sign, interrupts, payoff = 0 } = this.lessonOf(gesture);
    const { count = 0, frame = 0 } = this.misses.get(gesture.kind) ?? {};
    const isHasty = this.manner === 'hasty';
    if (this.take.frame - frame < Math.min(count, PATIENCE.screen)) return 1 / 100;
    if (sign === 'skip') return isHasty ? 20 : 2;
    if (sign === 'on' || (payoff >= PAYOFF.ofAWayIn && sign !== 'out'))
      return this.histories.has(gesture.kind) ? 1 : isHasty ? 10 : 0.2;
    return sign === 'out' || interrupts ? Math.min(1, boredom ** 4 + 1e-4) : 1;
  }

  private count(kind: string, isFruitful: boolean): void {
    const { tries = 0, barren = 0 } = this.histories.get(kind) ?? {};
    this.histories.set(kind, { tries: tries + 1, barren: isFruitful ? 0 : barren + 1 });
  }

  private lessonOf({ kind, target, verb }: Gesture): Lesson {
    const lesson = this.lessons.get(kind) ?? {
      sign: target && verb !== 'type' ? signOf(target, this.scout) : undefined,
    };
    this.lessons.set(kind, lesson);
    return lesson;
  }
}
