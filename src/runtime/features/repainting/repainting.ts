import type { BasePlayer } from '../../player/base-player';
import type { Extension, Painting } from '../../player/extension';
import type { Mirror } from '../../player/mirror';
import type { Bounds } from '../../symbols/geometry';
import type { Feature } from '../../timeline/feature';
import { maskingOf } from '../masks';
import { Damage } from './damage';
import { Footprint } from './footprint';
import { KeptPictures } from './kept-pictures';

/** Paints only where the picture has changed, and not at all if it has not. */
class Repainter implements Extension {
  private root: Footprint | undefined;
  /** The canvas's size and the stage's place on it, as of the last painting. */
  private view = '';
  private readonly kept = new KeptPictures();
  /** The one that is being painted. */
  private patch: Bounds | undefined;

  constructor(private readonly player: BasePlayer) {
    // Kept pixels lie on the graphics card too, and are lost with the canvas's.
    player.viewport.canvas.addEventListener('contextrestored', () => this.kept.clear());
  }

  repaint(mirror: Mirror, isAllStale: boolean): boolean {
    const { canvas, stage } = this.player.viewport;
    // Nothing is known of what a page has put on the stage itself.
    if (stage.children.length > 1 || !mirror.view.visible) {
      this.root = undefined;
      return false;
    }
    const whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
    const damage = new Damage(whole);
    const matrix = stage.getMatrix();
    const view = JSON.stringify([whole, matrix]);
    const hasViewChanged = view !== this.view;
    this.view = view;
    if (isAllStale || hasViewChanged) this.kept.clear();
    if (isAllStale || hasViewChanged || !this.root) damage.add(whole);
    this.root ??= new Footprint(mirror);
    this.root.update(matrix, hasViewChanged, damage, maskingOf(this.player.movie));
    for (const patch of damage.patches) this.paint(this.root, patch);
    if (damage.patches.length > 0) this.kept.nextFrame();
    return true;
  }

  drawShapes(painting: Painting, context: CanvasRenderingContext2D): boolean {
    const { patch, player } = this;
    // An instance with effects is painted on a canvas of its own, and kept whole.
    const isOnStage = patch !== undefined && context.canvas === player.viewport.canvas;
    return isOnStage && this.kept.draw(painting, context, patch);
  }

  dispose(): void {
    this.kept.clear();
  }

  private paint(root: Footprint, patch: Bounds): void {
    const { viewport } = this.player;
    const outside: createjs.DisplayObject[] = [];
    root.gatherOutside(patch, outside);
    for (const view of outside) view.visible = false;
    const { left: x, top: y, right, bottom } = patch;
    Object.assign(viewport.stage, { drawRect: { x, y, width: right - x, height: bottom - y } });
    this.patch = patch;
    try {
      viewport.draw();
    } finally {
      this.patch = undefined;
      Object.assign(viewport.stage, { drawRect: null });
      for (const view of outside) view.visible = true;
    }
  }
}

export const repainting: Feature = { start: () => ({ extend: (player) => new Repainter(player) }) };
