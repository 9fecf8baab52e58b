import type { Point } from '../../runtime/symbols/art';
import { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { handlerName } from '../../runtime/timeline/pointer';
import { isOnAnEdge } from '../lockstep/edges';
import type { Input } from '../lockstep/lockstep';
import { keyOfPress } from './key-names';
import { type Random, aimAt, isButton, isInput, isOnStage, middleOf, oneOf } from './things';

/** Something that a user could do now. */
export interface Gesture {
  readonly verb: 'wait' | 'stage' | 'click' | 'drag' | 'type' | 'key';
  /** Gestures of one kind are expected to reach the same code. */
  readonly kind: string;
  /** Those that it is known to be able to run. */
  readonly scripts?: readonly string[];
  readonly target?: Instance;
  /** Its inputs, or nothing if its target turns out to be covered. */
  begin(): Iterable<Input> | undefined;
}

const WORDS = ['1', '7', '12', '50', '0', 'a', 'Ann', 'hello'];
const AIMS = 6;
const LONGEST_HOLD = 40;

/** What a movie offers its user: buttons, things to drag, fields, keys and the open stage. */
export class Gestures {
  readonly waiting: Gesture = { verb: 'wait', kind: 'wait', begin: () => this.ticks(8) };
  private shown: readonly Instance[] = [];

  constructor(
    private readonly movie: Movie,
    private readonly random: Random,
  ) {}

  get followsPointer(): boolean {
    return this.movie.plugins.some((plugin) => plugin.wantsEveryPress);
  }

  possible(shown: readonly Instance[], keys: readonly string[]): Gesture[] {
    this.shown = shown;
    const onStage: Gesture = { verb: 'stage', kind: 'stage', begin: () => this.roam() };
    const taps = keys.map((key) => this.tap(key));
    return [this.waiting, onStage, ...shown.flatMap((one) => this.on(one)), ...taps];
  }

  private on(target: Instance): Gesture[] {
    const aimed = (verb: Gesture['verb'], name: string, scripts: string[] = []): Gesture => ({
      ...{ verb, kind: `${verb} ${name}`, target, scripts },
      begin: () => {
        const point = aimAt(target, this.random);
        return (
          point &&
          (verb === 'type'
            ? this.type(point)
            : this.press(point, verb === 'drag', tellsApart(target)))
        );
      },
    });
    if (isInput(target)) return [aimed('type', target.path)];
    if (!isButton(target)) return [];

    const handlers = Object.entries(target.placement.on ?? {});
    const scriptsOn = (events: RegExp): string[] =>
      handlers.flatMap(([event, script]) => (events.test(event) && script) || []);
    // The buttons of a board differ only in their numbers.
    const name = `${target.symbol.name} ${scriptsOn(/./).join() || target._name.replace(/\d+/g, '')}`;
    const taps = handlers.flatMap(([event, script]) => {
      const key = keyOfPress(event);
      return key && script ? { ...this.tap(key), scripts: [script] } : [];
    });
    return [
      aimed('click', name, scriptsOn(/^(press|release|rollO)/)),
      aimed('drag', name, scriptsOn(/^(releaseOutside|dragO)/)),
      ...taps,
    ];
  }

  private tap(key: string): Gesture {
    const begin = (): Input[] => [{ keyDown: key }, 'tick', ...this.ticks(2), { keyUp: key }];
    return { verb: 'key', kind: `key ${key}`, begin };
  }

  /** A click, a long press, a drag or just a move, on the open stage. */
  private *roam(): Generator<Input> {
    const [point, lot] = [this.somewhere(true), this.random(8)];
    if (lot < 5) yield* this.press(point, lot === 0);
    else if (lot === 5) yield* [point, ...this.ticks(12)];
    else {
      yield* [point, 'tick', 'down', ...this.ticks(20)] as const;
      yield* [this.somewhere(true), ...this.ticks(10), 'up'] as const;
    }
  }

  /** A press becomes a drag, too, when the movie answers it by following the pointer. */
  private *press(point: Point, drags: boolean, mayHold = false): Generator<Input> {
    yield* [point, 'tick'] as const;
    const followed = this.followsPointer;
    yield* ['down', 'tick'] as const;
    if (mayHold && this.random(2) === 0) yield* this.ticks(LONGEST_HOLD);
    if (drags || (this.followsPointer && !followed)) {
      for (let move = this.random(3); move >= 0; move--) yield* [this.somewhere(), 'tick'] as const;
      if (this.random(4) === 0) yield* [point, 'tick'] as const;
    }
    yield 'up';
  }

  private *type(point: Point): Generator<Input> {
    yield* this.press(point, false);
    // From the end, since the two players may put the caret a letter apart.
    const erased = Array<string>(this.random(2) * 4).fill('Backspace');
    for (const key of ['End', ...erased, ...(oneOf(WORDS, this.random) ?? '')]) {
      yield* [{ keyDown: key }, { keyUp: key }];
    }
  }

  /** Mostly the middle of some clip, which may be a thing to shoot at or a place to drop things. */
  private somewhere(avoidsButtons = false): Point {
    const { movie, random } = this;
    const clips = this.shown.filter((one) => one instanceof Clip && !one.removed);
    const moved = clips.filter((clip) => clip.ownedByScript);
    for (let aim = 1; ; aim++) {
      const clip = oneOf([moved, moved, clips, []][random(4)] ?? [], random);
      const middle = clip && middleOf(clip);
      const { width, height } = movie.definition;
      const point =
        middle && isOnStage(movie, middle) ? middle : ([random(width), random(height)] as const);
      const isClear = !(avoidsButtons && movie.top.targetAt(...point));
      if (aim === AIMS || (isClear && !isOnAnEdge(movie, point))) return point;
    }
  }

  private ticks(most: number): Input[] {
    return Array<Input>(1 + this.random(most)).fill('tick');
  }
}

/** Whether it hears both the press and the release, as what gathers strength while it is held does. */
function tellsApart(button: Instance): boolean {
  const hears = (event: 'press' | 'release'): boolean =>
    (button.placement.on?.[event] ?? button.member(handlerName(event))) !== undefined;
  return hears('press') && hears('release');
}
