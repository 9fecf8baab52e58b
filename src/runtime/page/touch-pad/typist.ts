import { factsOf } from '../../features/key-facts';
import { keys } from '../../features/keys';
import type { Movie } from '../../timeline/movie';
import { timeOfTicks } from '../../timeline/time';
import type { Keyboard } from './fingers';

/** What a keyboard types, a name such as `ArrowLeft`, `Space` or `Enter`, or one of Flash's key codes. */
export type PadKey = string | number;

const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [400, 40];
/** Ticks wait for the screen's frames. */
const TICK_SLACK_MS = 20;

/** Throws for a key that no keyboard has. */
export function codesOf(key: PadKey): [code: number, ascii: number] {
  if (typeof key === 'number') return [key, 0];
  const { code, ascii } = factsOf(key === 'Space' ? ' ' : key);
  return [code, ascii];
}

/** Presses a movie's keys as a keyboard does: the last one repeats, which `keyPress` handlers go by. */
export class Typist implements Keyboard<PadKey> {
  private readonly pressedAt = new Map<PadKey, number>();
  private readonly releases = new Map<PadKey, number>();
  private repeating: { key: PadKey; timer: number } | undefined;

  constructor(private readonly movie: Movie) {}

  down(key: PadKey): void {
    if (this.releases.has(key)) this.release(key);
    this.pressedAt.set(key, performance.now());
    this.press(key, REPEAT_AFTER_MS);
  }

  /** A tap can be over between two frames, and a script that polls would never see it. */
  up(key: PadKey): void {
    if (this.repeating?.key === key) clearTimeout(this.repeating.timer);
    const heldFor = performance.now() - (this.pressedAt.get(key) ?? 0);
    const wait = timeOfTicks(this.movie, 1) + TICK_SLACK_MS - heldFor;
    if (wait <= 0) return this.release(key);
    this.releases.set(
      key,
      window.setTimeout(() => this.release(key), wait),
    );
  }

  /** Ends the taps that are still being drawn out. */
  finish(): void {
    for (const key of [...this.releases.keys()]) this.release(key);
  }

  private press(key: PadKey, againAfter: number): void {
    clearTimeout(this.repeating?.timer);
    const timer = window.setTimeout(() => this.press(key, REPEAT_EVERY_MS), againAfter);
    this.repeating = { key, timer };
    this.movie.use(keys).down(...codesOf(key));
  }

  private release(key: PadKey): void {
    clearTimeout(this.releases.get(key));
    this.releases.delete(key);
    this.movie.use(keys).up(...codesOf(key));
  }
}
