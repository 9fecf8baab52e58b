import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import type { Rectangle } from '../player/rectangle';
import type { Feature, Plugin } from '../timeline/feature';
import { Listeners } from './listeners';

export interface StageListener {
  onResize?(): void;
}

/**
 * Flash's `Stage`. A movie is fitted to its host, unless it sets `noScale` and listens for
 * `onResize`: one that does not lay itself out would only be cropped on a small screen.
 */
export class StageSize extends Listeners<StageListener> implements Plugin {
  scaleMode: 'showAll' | 'noBorder' | 'exactFit' | 'noScale' = 'showAll';
  /** Any of T, B, L and R: the sides of the host to which an unscaled stage keeps. */
  align = '';
  private room: Pick<Rectangle, 'width' | 'height'> | undefined;

  get width(): number {
    return (this.room ?? this.movie.definition).width;
  }

  get height(): number {
    return (this.room ?? this.movie.definition).height;
  }

  /** @internal */
  extend({ viewport, isInteractive }: BasePlayer): Extension {
    // A movie that is played from outside must not depend on the size of its window.
    if (!isInteractive) return {};
    let layout = '';
    const follow = (): void => {
      const laysItselfOut = this.scaleMode === 'noScale' && this.hears('onResize');
      if (layout === (layout = laysItselfOut ? `noScale ${this.align}` : '')) return;
      viewport.chooseView(
        laysItselfOut ? (width, height) => this.viewIn(width, height) : undefined,
      );
      if (!laysItselfOut) this.room = undefined;
    };
    follow();
    return { dispose: this.movie.listen({ update: follow }) };
  }

  private viewIn(width: number, height: number): Rectangle {
    const { movie, align } = this;
    const hasChanged = width !== this.width || height !== this.height;
    this.room = { width, height };
    if (hasChanged) queueMicrotask(() => movie.run(() => this.broadcast('onResize')));
    const share = (start: RegExp, end: RegExp): number =>
      start.test(align) ? 0 : end.test(align) ? 1 : 0.5;
    const x = (movie.definition.width - width) * share(/l/i, /r/i);
    const y = (movie.definition.height - height) * share(/t/i, /b/i);
    return { x, y, width, height };
  }
}

/** `Stage`: its size, and `onResize`. */
export const stageSize: Feature<StageSize> = { start: (movie) => new StageSize(movie) };
