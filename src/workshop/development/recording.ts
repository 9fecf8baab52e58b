/** Plays a movie as a project's tests will, and writes down what its user does. */
import { type Key, keys } from '../../runtime/features/keys';
import type { MountOptions, Port } from '../../runtime/page/mount';
import type { Point } from '../../runtime/symbols/art';
import { timeOfTicks } from '../../runtime/timeline/time';
import { dateAt, replaceDate } from '../lockstep/date';
import type { Input } from '../lockstep/lockstep';
import { PlayDice } from '../plays/dice';
import { keyOfCode } from '../plays/key-names';
import type { AimedPlay } from '../plays/play-file';
import { Scribe } from '../plays/scribe';

/** A page that falls further behind than this slows the movie, and does not hurry it afterwards. */
const MOST_TICKS_AT_ONCE = 3;

export class Recording {
  private readonly scribe: Scribe;
  /** A mouse moves many times in a frame, and only where it gets to is played. */
  private move: (() => void) | undefined;
  private frameRequest = 0;

  private constructor(
    private readonly port: Port<unknown>,
    private readonly seed: number,
    private readonly dice: PlayDice,
  ) {
    this.scribe = new Scribe(port.movie);
    this.tapPointer();
    this.tapKeys(port.movie.use(keys));
    this.runClock(performance.now());
  }

  /** It gives the page a test's date and no saved games, until the page is loaded again. */
  static async start(
    restart: (options: MountOptions) => Promise<Port<unknown>>,
    seed: number,
  ): Promise<Recording> {
    let port: Port<unknown> | undefined = undefined;
    const dice = new PlayDice(seed);
    replaceDate(() => dateAt(seed, port ? timeOfTicks(port.movie) : 0));
    Object.defineProperty(window, 'localStorage', { value: undefined, configurable: true });
    const listeners = { script: dice.script, trace: console.log };
    port = await restart({ random: dice.random, listeners, paused: true });
    // With its player paused its timers go by ticks, as in a test. It must still take input.
    port.box.inert = false;
    return new Recording(port, seed, dice);
  }

  /** Holds the movie still. */
  stop(): AimedPlay {
    cancelAnimationFrame(this.frameRequest);
    this.port.paused = true;
    return { seed: this.seed, steps: this.scribe.steps };
  }

  private runClock(lastTickAt: number): void {
    const { movie } = this.port;
    this.frameRequest = requestAnimationFrame((now) => {
      const interval = timeOfTicks(movie, 1);
      const due = Math.max(0, Math.floor((now - lastTickAt) / interval));
      this.runClock(lastTickAt + due * interval);
      for (let tick = 0; tick < Math.min(due, MOST_TICKS_AT_ONCE); tick++)
        this.give('tick', () => movie.tick());
    });
  }

  private tapPointer(): void {
    const { pointer } = this.port.movie;
    const moveTo = pointer.moveTo.bind(pointer);
    pointer.moveTo = (point) => {
      const whole: Point | undefined = point && [Math.floor(point[0]), Math.floor(point[1])];
      this.move = () => this.give(whole ?? 'leave', () => moveTo(whole));
    };
    for (const input of ['down', 'up'] as const) {
      const press = pointer[input].bind(pointer);
      pointer[input] = () => this.give(input, press);
    }
  }

  /** A key that a play's file cannot hold is kept from the movie. */
  private tapKeys(key: Key): void {
    const [down, up] = [key.down.bind(key), key.up.bind(key)];
    const nameOf = (code: number, ascii = 0): string | undefined =>
      ascii >= 32 && ascii < 127
        ? String.fromCharCode(ascii)
        : code === key.TAB
          ? 'Tab'
          : keyOfCode(code);
    key.down = (code, ascii) => {
      const keyDown = nameOf(code, ascii);
      let isTaken = false;
      if (keyDown) this.give({ keyDown }, () => (isTaken = down(code, ascii)));
      return isTaken;
    };
    key.up = (code, ascii) => {
      const keyUp = nameOf(code, ascii);
      if (keyUp) this.give({ keyUp }, () => up(code, ascii));
    };
  }

  private give(input: Input, act: () => void): void {
    const { move } = this;
    this.move = undefined;
    move?.();
    this.dice.hear(input);
    this.scribe.write(input, act);
  }
}
