import { element } from '../player/element';
import type { Player } from '../player/player';
import { Scene } from '../player/scene';
import { Viewport } from '../player/viewport';
import type { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { standIn } from './stand-in';

/** A movie's picture, with a double drawn in place of one clip. */
class SceneWithDouble extends Scene {
  constructor(
    private readonly clip: Clip,
    private readonly double: Clip,
  ) {
    super();
  }

  override viewOf(instance: Instance): createjs.DisplayObject {
    if (instance !== this.clip) return super.viewOf(instance);
    const view = super.viewOf(this.double);
    view.set(instance.pose);
    return view;
  }
}

/**
 * Shows another frame of a clip on a canvas laid over the player's. A real goto would run scripts
 * and remake children, and no game survives that; this leaves the movie as it is.
 */
export class ScrubView {
  private readonly cover = element('div', { class: 'inspector-scrub' });
  private readonly viewport: Viewport;
  private readonly double: Clip;
  private readonly scene: Scene;

  constructor(
    { viewport, movie }: Player,
    private readonly clip: Clip,
    dismiss: () => void,
  ) {
    // The buttons in this picture are not the ones beneath it, so a click must not pass through.
    this.cover.addEventListener('click', dismiss);
    const { width, height, background } = movie.definition;
    viewport.cover(this.cover, viewport.bounds);
    this.viewport = new Viewport(this.cover, { width, height, background });
    this.double = standIn(movie.definition, clip.symbol).root;
    this.scene = new SceneWithDouble(clip, this.double);
  }

  get frame(): number {
    return this.double._currentframe;
  }

  show(frame: number): void {
    this.double.movie.run(() => this.double.gotoAndStop(frame));
    this.viewport.stage.removeAllChildren();
    this.viewport.stage.addChild(this.scene.viewOf(this.clip._root));
    this.viewport.draw();
  }

  dispose(): void {
    this.viewport.dispose();
    this.cover.remove();
  }
}
