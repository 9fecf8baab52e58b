import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import { Clip } from '../timeline/clip';
import type { Feature, MouseEventName, Plugin } from '../timeline/feature';
import type { Instance } from '../timeline/instance';
import { Listeners } from './listeners';

export interface MouseListener {
  onMouseMove?(): void;
  onMouseDown?(): void;
  onMouseUp?(): void;
  /** In lines, above 0 when the wheel turns away from the user. */
  onMouseWheel?(delta: number): void;
}

const METHODS = {
  mouseMove: 'onMouseMove',
  mouseDown: 'onMouseDown',
  mouseUp: 'onMouseUp',
} as const;
const LINES_PER_NOTCH = 3;

/** Flash's `Mouse`. */
export class Mouse extends Listeners<MouseListener> implements Plugin {
  /** @internal */
  cursor: string | undefined;

  /** Each returns whether the cursor was showing. */
  hide(): boolean {
    return this.setCursor('none');
  }

  show(): boolean {
    return this.setCursor(undefined);
  }

  wheel(delta: number): void {
    this.movie.run(() => this.broadcast('onMouseWheel', delta));
  }

  /** @internal */
  get wantsEveryPress(): boolean {
    const follows = (clip: Clip): boolean => clip.handles('mouseDown') || clip.handles('mouseMove');
    return (
      this.hears('onMouseDown') || this.hears('onMouseMove') || [...this.movie.clips].some(follows)
    );
  }

  /** @internal Every clip hears, wherever the pointer is: the highest first, a child before its parent. */
  pointed(event: MouseEventName): void {
    const tell = (instance: Instance): void => {
      instance.children.toReversed().forEach(tell);
      if (instance instanceof Clip) instance.queueEvent(event);
    };
    tell(this.movie.top);
    this.broadcast(METHODS[event]);
  }

  /** @internal */
  extend({ viewport, isInteractive }: BasePlayer): Extension {
    const turn = (event: WheelEvent): void => {
      if (!this.hears('onMouseWheel') || event.deltaY === 0 || event.ctrlKey) return;
      event.preventDefault();
      this.wheel(-Math.sign(event.deltaY) * LINES_PER_NOTCH);
    };
    if (isInteractive) viewport.canvas.addEventListener('wheel', turn, { passive: false });
    return {};
  }

  private setCursor(cursor: string | undefined): boolean {
    const wasShowing = this.cursor === undefined;
    this.cursor = cursor;
    return wasShowing;
  }
}

/** `Mouse`, and the clip events `mouseDown`, `mouseUp` and `mouseMove`. */
export const mouse: Feature<Mouse> = { name: 'mouse', start: (movie) => new Mouse(movie) };
