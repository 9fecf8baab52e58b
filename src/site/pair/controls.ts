import { element } from '../../runtime/player/dom';
import { connectPointer } from '../../runtime/player/pointer-input';
import { placeOver } from '../../runtime/player/rectangle';
import { Viewport } from '../../runtime/player/viewport';
import type { Point } from '../../runtime/symbols/art';
import { canBePressed } from '../../runtime/features/key-facts';
import type { Input, StageSize } from '../../workshop/lockstep/lockstep';
import type { PointerWishes } from '../pages/inspector-frame/messages';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STRIDE = 10;

/** One mouse and one keyboard for both players, taken on a clear pane over each. */
export class Controls {
  private readonly panes: readonly { viewport: Viewport; crosshair: HTMLElement }[];
  /** What undoes each key that is held, by its place on the keyboard. */
  private readonly held = new Map<string, Input>();
  private point: Point;
  private isSteered = false;

  constructor(
    sides: readonly HTMLElement[],
    private readonly size: StageSize,
    private readonly wishes: () => PointerWishes,
    private readonly give: (input: Input) => void,
  ) {
    this.point = [Math.floor(size.width / 2), Math.floor(size.height / 2)];
    this.panes = sides.map((side) => this.cover(side));
  }

  /** Whether the arrows and Enter work the pointer, and do not reach the movie as keys. */
  set steered(isSteered: boolean) {
    this.isSteered = isSteered;
    this.showCrosshairs();
  }

  focus(options?: FocusOptions): void {
    this.panes[0]?.viewport.frame.focus(options);
  }

  dispose(): void {
    for (const { viewport } of this.panes) viewport.dispose();
  }

  private cover(side: HTMLElement): Controls['panes'][number] {
    const { wishes, give } = this;
    const viewport = new Viewport(side, { ...this.size, background: 'transparent' });
    connectPointer(viewport, {
      get wantsHandCursor() {
        return wishes().wantsHandCursor;
      },
      get takesPress() {
        return wishes().takesPress;
      },
      get cursor() {
        return wishes().cursor;
      },
      moveTo: (point) => (point ? this.moveTo(point) : give('leave')),
      down: () => give('down'),
      up: () => give('up'),
    });
    const { frame } = viewport;
    const ariaLabel = `${side.closest('figure')?.querySelector('b')?.textContent}: keys go to both players`;
    Object.assign(frame, { tabIndex: 0, role: 'application', ariaLabel });
    frame.addEventListener('keydown', (event) => this.onKeyDown(event));
    frame.addEventListener('keyup', ({ code }) => this.release(code));
    frame.addEventListener('blur', () =>
      [...this.held.keys()].forEach((code) => this.release(code)),
    );
    const crosshair = element('div', { class: 'crosshair', hidden: '' });
    viewport.cover(crosshair, viewport.bounds);
    return { viewport, crosshair };
  }

  /** To whole pixels, since Ruffle tells scripts of no finer place. */
  private moveTo([x, y]: Point): void {
    const within = (along: number, length: number): number =>
      Math.floor(Math.max(0, Math.min(along, length - 1)));
    this.point = [within(x, this.size.width), within(y, this.size.height)];
    this.give(this.point);
    this.showCrosshairs();
  }

  private showCrosshairs(): void {
    const [x, y] = this.point;
    for (const { viewport, crosshair } of this.panes) {
      crosshair.hidden = !this.isSteered;
      placeOver(crosshair, { x, y, width: 0, height: 0 }, viewport.bounds);
    }
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, code, shiftKey, repeat } = event;
    // Tab and shortcuts stay the browser's.
    const isShortcut = event.altKey || event.metaKey || (event.ctrlKey && key.length === 1);
    if (key === 'Tab' || isShortcut || !canBePressed(key)) return;
    event.preventDefault();
    const arrow = ARROWS[key];
    if (this.isSteered && arrow) {
      const [[x, y], stride] = [this.point, shiftKey ? 1 : STRIDE];
      this.moveTo([x + stride * arrow[0], y + stride * arrow[1]]);
    } else if (this.isSteered && key === 'Enter') {
      if (repeat) return;
      this.moveTo(this.point);
      this.press(code, 'down', 'up');
    } else this.press(code, { keyDown: key }, { keyUp: key });
  }

  private press(code: string, down: Input, up: Input): void {
    this.held.set(code, up);
    this.give(down);
  }

  private release(code: string): void {
    const up = this.held.get(code);
    this.held.delete(code);
    if (up) this.give(up);
  }
}
