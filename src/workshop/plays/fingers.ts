/** The explorer's hand on the keyboard. It holds keys as a player does: a way for a while, and taps. */
import { Key } from '../../runtime/features/keys';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import type { Input } from '../lockstep/lockstep';
import type { CodeMap } from './code-map';
import { keyOfCode, keyOfPress } from './key-names';
import { type Random, byWeight, oneOf } from './things';

const OPPOSITES = [
  ['ArrowRight', 'ArrowLeft'],
  ['ArrowUp', 'ArrowDown'],
  ['d', 'a'],
  ['w', 's'],
] as const;
const WAYS: readonly string[] = OPPOSITES.flat();
/** Most games go on to the right, or up. */
const ONWARD = 2.5;
/** For a movie that listens to all keys. */
const USUAL_KEYS = ['ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown', ' '];
/** These mostly pause, quit or mute, so they are tried one at a time, as buttons are. */
const COMMAND_KEYS = ['p', 'q', 'm', 'r', 'Escape', 'Enter', 'Backspace'];
/** A key is wanted for so many frames after a script has asked about it. */
const MEMORY = 20;

/** How one key is played for a while: the chances, in 100 a frame, that it goes down and comes up. */
type Touch = readonly [down: number, up: number];

const TOUCHES = {
  held: [60, 2],
  often: [15, 15],
  tapped: [30, 60],
  seldom: [3, 20],
  never: [0, 100],
} as const satisfies Record<string, Touch>;

export class Fingers {
  private readonly askedAt = new Map<string, number>();
  private touches = new Map<string, Touch>();
  private framesLeft = 0;
  /** Whether some script is told of every key. */
  private isHeard = false;

  /** `held` has the keys that are down, and is kept so by whoever gives the inputs. */
  constructor(
    private readonly movie: Movie,
    private readonly map: CodeMap,
    private readonly held: ReadonlySet<string>,
    private readonly random: Random,
  ) {}

  /** Whether scripts keep asking about keys, as a game under way does. */
  get isWanted(): boolean {
    return this.asked.some((key) => !COMMAND_KEYS.includes(key));
  }

  /** The keys that are worth a tap of their own now. */
  get commands(): string[] {
    const heard = this.isHeard ? [' ', 'Enter', ...this.named] : [];
    return [...new Set([...this.asked, ...heard])];
  }

  /** Notes the keys that are waited for among what is shown. */
  look(shown: readonly Instance[]): void {
    const { key, map } = this;
    const hears = ({ placement: { onClipEvent } }: Instance): boolean =>
      Boolean(onClipEvent?.keyDown ?? onClipEvent?.keyUp);
    const listens = map.hearsKeys && key !== undefined && (key.hasListeners || key.asked.size > 0);
    this.isHeard = listens || [...this.movie.clips].some(hears);
    for (const { placement } of shown) {
      const keys = Object.keys(placement.on ?? {}).flatMap((event) => keyOfPress(event) ?? []);
      for (const way of keys.filter((one) => WAYS.includes(one)))
        this.askedAt.set(way, this.movie.ticks);
    }
  }

  /** What goes down and comes up before the next frame. */
  *frame(isIdle: boolean): Generator<Input> {
    const { random, held } = this;
    for (const code of this.key?.asked ?? []) {
      const key = keyOfCode(code);
      if (key) this.askedAt.set(key, this.movie.ticks);
    }
    if (this.framesLeft-- <= 0) this.changeTouches(isIdle);
    for (const [key, [down, up]] of this.touches) {
      if (random(100) < (held.has(key) ? up : down))
        yield held.has(key) ? { keyUp: key } : { keyDown: key };
    }
    // No page is there to read it, and the next frame's questions are the ones that count.
    this.key?.asked.clear();
  }

  private get key(): Key | undefined {
    return this.movie.plugins.find((plugin) => plugin instanceof Key);
  }

  private get asked(): string[] {
    return [...this.askedAt].flatMap(([key, at]) => (this.movie.ticks - at <= MEMORY ? key : []));
  }

  private get named(): string[] {
    return this.map.keyCodes.flatMap((code) => keyOfCode(code) ?? []);
  }

  private changeTouches(isIdle: boolean): void {
    const { random } = this;
    const { held, often, tapped, seldom, never } = TOUCHES;
    const named = this.isHeard ? this.named : undefined;
    const heard = named ? [...USUAL_KEYS, ...named.filter(() => random(named.length) < 4)] : [];
    const keys = [...new Set([...this.asked, ...heard])].filter(
      (key) => !isIdle && !COMMAND_KEYS.includes(key),
    );
    const touches = new Map<string, Touch>([...this.held].map((key) => [key, never]));
    const actions = keys.filter((key) => !WAYS.includes(key));
    for (const key of actions) {
      const isUsed = random(actions.length) < 3;
      touches.set(key, (isUsed && oneOf([held, often, often, tapped, seldom], random)) || never);
    }
    for (const [on, back] of OPPOSITES) {
      const pair = [on, back].filter((key) => keys.includes(key));
      const way = byWeight(pair, (key) => (key === on ? ONWARD : 1), random);
      const touch = oneOf([held, held, held, often, often, tapped, never], random);
      if (way && touch) touches.set(way, touch);
    }
    this.touches = touches;
    this.framesLeft = keys.length === 0 ? 2 : 8 + random(random(4) === 0 ? 120 : 30);
  }
}
