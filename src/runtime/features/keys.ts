import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import { Clip } from '../timeline/clip';
import type { Feature, MouseEventName, Plugin } from '../timeline/feature';
import type { Instance } from '../timeline/instance';
import { familyOf } from '../timeline/removal';
import type { KeyPress } from '../symbols/symbol';
import { connectKeyboard } from './keyboard-input';
import { Listeners } from './listeners';

export interface KeyListener {
  onKeyDown?(): void;
  onKeyUp?(): void;
}

/** The keys that `on (keyPress "<Left>")` names, by their codes. */
export const KEY_PRESS_NAMES: ReadonlyMap<number, string> = new Map([
  [8, '<Backspace>'],
  [9, '<Tab>'],
  [13, '<Enter>'],
  [27, '<Escape>'],
  [32, '<Space>'],
  [33, '<PageUp>'],
  [34, '<PageDown>'],
  [35, '<End>'],
  [36, '<Home>'],
  [37, '<Left>'],
  [38, '<Up>'],
  [39, '<Right>'],
  [40, '<Down>'],
  [45, '<Insert>'],
  [46, '<Delete>'],
]);

/** The mouse's button counts as a key. */
const MOUSE_BUTTON = 1;

/** Flash's `Key`. A letter's code is that of its capital. */
export class Key extends Listeners<KeyListener> implements Plugin {
  readonly BACKSPACE = 8;
  readonly TAB = 9;
  readonly ENTER = 13;
  readonly SHIFT = 16;
  readonly CONTROL = 17;
  readonly ALT = 18;
  readonly CAPSLOCK = 20;
  readonly ESCAPE = 27;
  readonly SPACE = 32;
  readonly PGUP = 33;
  readonly PGDN = 34;
  readonly END = 35;
  readonly HOME = 36;
  readonly LEFT = 37;
  readonly UP = 38;
  readonly RIGHT = 39;
  readonly DOWN = 40;
  readonly INSERT = 45;
  readonly DELETEKEY = 46;

  /** @internal The keys that scripts have asked about, which the page must not also act on. */
  readonly asked = new Set<number>();
  /** @internal */
  readonly held = new Set<number>();
  /** @internal */
  readonly toggled = new Set<number>();
  private code = 0;
  private ascii = 0;

  isDown(code: number): boolean {
    this.asked.add(code);
    return code === MOUSE_BUTTON ? this.movie.pointer.isDown : this.held.has(code);
  }

  /** @internal */
  get hasListeners(): boolean {
    return this.hears('onKeyDown') || this.hears('onKeyUp');
  }

  /** Whether Caps Lock, Num Lock or Scroll Lock is on. */
  isToggled(code: number): boolean {
    return this.toggled.has(code);
  }

  /** The code of the last key to go down or up. */
  getCode(): number {
    this.asked.add(this.code);
    return this.code;
  }

  /** The character of that key, or 0. */
  getAscii(): number {
    return this.ascii;
  }

  /** Presses a key, or repeats it. It returns whether a `keyPress` handler took it. */
  down(code: number, ascii = 0): boolean {
    let isTaken = false;
    this.movie.run(() => {
      this.held.add(code);
      this.announce('keyDown', code, ascii);
      const isPrintable = ascii > 32 && ascii < 127;
      const name = isPrintable ? String.fromCharCode(ascii) : KEY_PRESS_NAMES.get(code);
      // A character comes as an event of its own, after the key's scripts have run.
      if (isPrintable || code === this.SPACE) this.movie.flush();
      isTaken = name !== undefined && this.press(`keyPress ${name}`);
    });
    return isTaken;
  }

  up(code: number, ascii = 0): void {
    this.movie.run(() => {
      this.held.delete(code);
      this.announce('keyUp', code, ascii);
    });
  }

  /** @internal */
  pointed(event: MouseEventName): void {
    if (event !== 'mouseMove') this.code = MOUSE_BUTTON;
  }

  /** @internal */
  extend(player: BasePlayer): Extension {
    return player.isInteractive ? { dispose: connectKeyboard(player.viewport, this) } : {};
  }

  private announce(event: 'keyDown' | 'keyUp', code: number, ascii: number): void {
    [this.code, this.ascii] = [code, ascii];
    for (const clip of familyOf(this.movie.top)) {
      // An assigned `onKeyDown` runs only for a listener, or for the clip that has the focus.
      const script = clip.placement.onClipEvent?.[event];
      if (script !== undefined && clip instanceof Clip)
        this.movie.queueScript(clip.timeline, script, event);
    }
    this.broadcast(event === 'keyDown' ? 'onKeyDown' : 'onKeyUp');
  }

  /** Only the first to want it gets it: the lowest, and a child before its parent. */
  private press(event: KeyPress): boolean {
    const taker = familyOf(this.movie.top).find(
      (instance) =>
        instance.placement.on?.[event] !== undefined &&
        isShown(instance) &&
        (instance instanceof Clip || instance.holder === instance._parent),
    );
    const script = taker?.placement.on?.[event];
    if (taker && script) this.movie.queueScript(taker, script, event);
    return taker !== undefined;
  }
}

function isShown({ _visible, holder }: Instance): boolean {
  return _visible && (!holder || isShown(holder));
}

/** `Key`, the clip events `keyDown` and `keyUp`, and `keyPress` on buttons. */
export const keys: Feature<Key> = { name: 'keys', start: (movie) => new Key(movie) };
