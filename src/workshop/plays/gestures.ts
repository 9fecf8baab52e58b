// Runs inside the port's frame.
import { Key } from '../../runtime/features/keys';
import { isField } from '../../runtime/features/text/focus';
import type { Point } from '../../runtime/symbols/art';
import { Button } from '../../runtime/timeline/button';
import { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { isOnAnEdge } from '../lockstep/edges';
import type { Input } from '../lockstep/lockstep';
import { keyOfCode, keyOfPress } from './key-names';
import type { Scout } from './scout';

/** Something that a user could do now. */
export interface Gesture {
  /** Gestures of one kind are expected to reach the same code. */
  readonly kind: string;
  /** Those that it is known to be able to run. */
  readonly scripts?: readonly string[];
  /** Nothing shows that the movie wants it. */
  readonly isGuess?: boolean;
  readonly target?: Instance;
  /** Its inputs, or nothing if its target turns out to be covered. */
  begin(): Iterable<Input> | undefined;
}

/** For a movie that listens to all keys: the arrows, Space and Enter. */
const USUAL_CODES = [37, 38, 39, 40, 32, 13];
const WORDS = ['1', '7', '12', '50', '0', 'a', 'Ann', 'hello'];
const AIMS = 12;

/** What a movie offers its user: buttons, things to drag, fields, keys and the open stage. */
export class Gestures {
  readonly waiting: Gesture = { kind: 'wait', begin: () => this.ticks(8) };

  constructor(
    private readonly movie: Movie,
    private readonly random: (n: number) => number,
    private readonly scout: Scout,
  ) {}

  possible(shown: readonly Instance[]): Gesture[] {
    const onStage: Gesture = {
      kind: 'stage',
      isGuess: !this.followsPointer,
      begin: () => this.press(this.anywhere(), this.random(3) === 0),
    };
    return [this.waiting, onStage, ...shown.flatMap((one) => this.on(one)), ...this.keys(shown)];
  }

  private get followsPointer(): boolean {
    return this.movie.plugins.some((plugin) => plugin.wantsEveryPress);
  }

  private on(target: Instance): Gesture[] {
    const isInput = isField(target) && target.input;
    const isButton = target instanceof Button || (target instanceof Clip && target.actsAsButton);
    if (!isInput && !isButton) return [];
    const aimed = (inputsAt: (point: Point) => Iterable<Input>): Omit<Gesture, 'kind'> => ({
      target,
      begin: () => {
        const point = this.aimAt(target);
        return point && inputsAt(point);
      },
    });
    if (isInput) return [{ kind: `type ${target.path}`, ...aimed((point) => this.type(point)) }];

    const handlers = Object.entries(target.placement.on ?? {});
    const scriptsOn = (events: RegExp): string[] =>
      handlers.flatMap(([event, script]) => (events.test(event) && script) || []);
    // The buttons of a board differ only in their numbers.
    const name = `${target.symbol.name} ${scriptsOn(/./).join() || target._name.replace(/\d+/g, '')}`;
    const click: Gesture = {
      kind: `click ${name}`,
      scripts: scriptsOn(/^(press|release|rollOver)$/),
      ...aimed((point) => this.press(point, false)),
    };
    const drag: Gesture = {
      kind: `drag ${name}`,
      scripts: scriptsOn(/^(releaseOutside|dragO)/),
      isGuess: true,
      ...aimed((point) => this.press(point, true)),
    };
    const pass: Gesture = {
      kind: `pass ${name}`,
      scripts: scriptsOn(/^rollOut$/),
      isGuess: true,
      ...aimed((point) => [point, 'tick', this.anywhere()]),
    };
    return [click, drag, pass];
  }

  private keys(shown: readonly Instance[]): Gesture[] {
    const key = this.movie.plugins.find((plugin) => plugin instanceof Key);
    if (!key) return [];
    const hold = (name: string | undefined, more: Partial<Gesture>): Gesture[] =>
      name ? [{ kind: `key ${name}`, begin: () => this.hold(name, key), ...more }] : [];
    const pressed = shown.flatMap(({ placement }) =>
      Object.entries(placement.on ?? {}).flatMap(([event, script]) =>
        hold(keyOfPress(event), { scripts: script ? [script] : [] }),
      ),
    );
    const { keyCodes, mentionsKeyEvents } = this.scout;
    const isHeard = mentionsKeyEvents || shown.some((one) => hearsKeys(one));
    const guessed = isHeard ? [...USUAL_CODES, ...keyCodes] : [];
    const coded = [...new Set([...key.asked, ...guessed])].flatMap((code) =>
      hold(keyOfCode(code), { isGuess: !key.asked.has(code) && !keyCodes.has(code) }),
    );
    return [...pressed, ...coded];
  }

  /** A press becomes a drag, too, when the movie answers it by following the pointer. */
  private *press(point: Point, drags: boolean): Generator<Input> {
    yield point;
    yield 'tick';
    const followed = this.followsPointer;
    yield 'down';
    yield 'tick';
    if (drags || (this.followsPointer && !followed)) {
      for (let move = this.random(3); move >= 0; move--) yield* [this.dropPoint(), 'tick'] as const;
      if (this.random(4) === 0) yield* [point, 'tick'] as const;
    }
    yield 'up';
  }

  /** Now and then with a second key, as in running and jumping. */
  private *hold(name: string, key: Key): Generator<Input> {
    const other = this.random(3) === 0 ? keyOfCode(this.oneOf([...key.asked]) ?? 0) : undefined;
    const names = other && other !== name ? [name, other] : [name];
    for (const keyDown of names) yield { keyDown };
    yield* this.ticks(key.asked.size > 0 ? 8 : 1);
    for (const keyUp of names) yield { keyUp };
  }

  private *type(point: Point): Generator<Input> {
    yield* this.press(point, false);
    // From the end, since the two players may put the caret a letter apart.
    const erased = Array<string>(this.random(2) * 4).fill('Backspace');
    for (const key of ['End', ...erased, ...(this.oneOf(WORDS) ?? '')]) {
      yield* [{ keyDown: key }, { keyUp: key }];
    }
  }

  /** A whole pixel at which it takes the pointer, if one can be found. */
  private aimAt(target: Instance): Point | undefined {
    const { root, definition } = this.movie;
    const { left, top, right, bottom } = target.reach;
    const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
    const width = Math.min(right, definition.width - 1) - x;
    const height = Math.min(bottom, definition.height - 1) - y;
    for (let aim = 0; aim < AIMS && width > 0 && height > 0; aim++) {
      const point: Point = [Math.ceil(x + this.random(width)), Math.ceil(y + this.random(height))];
      if (root.targetAt(...point) === target && !isOnAnEdge(this.movie, point)) return point;
    }
    return undefined;
  }

  /** Mostly the middle of some clip, which may be a place to drop things. */
  private dropPoint(): Point {
    const clip = this.oneOf(shownIn(this.movie.top).filter((one) => one instanceof Clip));
    if (!clip || this.random(3) === 0) return this.anywhere();
    const point = middleOf(clip);
    const { width, height } = this.movie.definition;
    const isOnStage = point[0] >= 0 && point[0] < width && point[1] >= 0 && point[1] < height;
    return isOnStage && !isOnAnEdge(this.movie, point) ? point : this.anywhere();
  }

  private anywhere(triesLeft = AIMS): Point {
    const { width, height } = this.movie.definition;
    const point: Point = [this.random(width), this.random(height)];
    return triesLeft > 0 && isOnAnEdge(this.movie, point) ? this.anywhere(triesLeft - 1) : point;
  }

  private ticks(most: number): Input[] {
    return Array<Input>(1 + this.random(most)).fill('tick');
  }

  private oneOf<Item>(items: readonly Item[]): Item | undefined {
    return items[this.random(items.length)];
  }
}

/** The whole pixel in the middle of it. */
export function middleOf({ reach: { left, top, right, bottom } }: Instance): Point {
  return [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
}

export function shownIn(holder: Instance): Instance[] {
  return holder.children
    .filter((child) => child.isScriptable && child._visible)
    .flatMap((child) => [child, ...shownIn(child)]);
}

function hearsKeys(instance: Instance): boolean {
  return instance instanceof Clip && (instance.handles('keyDown') || instance.handles('keyUp'));
}
