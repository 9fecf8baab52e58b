import '../../src/runtime/player/easel';
import 'tweenjs/lib/tweenjs.js';
import type { Viewport } from '../../src/runtime/player/viewport';

const POP_UP_MS = 220;

/** Flash redraws by itself, and EaselJS when told. */
export interface Projector {
  /** Asks for the stage to be drawn. */
  invalidate(): void;
  /** Lets an object spring up to its full size. */
  popUp(target: createjs.DisplayObject): void;
}

/** It draws on the next display frame, and only after a change. */
export class TweeningProjector implements Projector {
  /** Each running tween, and when it began. */
  private readonly tweens = new Map<createjs.Tween, number>();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private isFrameRequested = false;

  constructor(private readonly viewport: Viewport) {}

  invalidate(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    requestAnimationFrame(() => this.render());
  }

  popUp(target: createjs.DisplayObject): void {
    if (this.reducedMotion.matches) return;
    target.scaleX = target.scaleY = 0.5;
    // Paused and moved by hand, or TweenJS would start a Ticker that never sleeps.
    const tween = createjs.Tween.get(target, { paused: true });
    tween.to({ scaleX: 1, scaleY: 1 }, POP_UP_MS, createjs.Ease.backOut);
    this.tweens.set(tween, performance.now());
    this.invalidate();
  }

  private render(): void {
    this.isFrameRequested = false;
    for (const [tween, began] of this.tweens) {
      const elapsed = performance.now() - began;
      tween.setPosition(elapsed);
      if (elapsed >= tween.duration) this.tweens.delete(tween);
    }
    this.viewport.draw();
    if (this.tweens.size > 0) this.invalidate();
  }
}
