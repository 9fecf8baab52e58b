import { element } from '../../runtime/player/dom';
import { Mirror } from '../../runtime/player/mirror';
import type { BasePlayer } from '../../runtime/player/base-player';
import { Viewport } from '../../runtime/player/viewport';
import type { Clip } from '../../runtime/timeline/clip';
import { standIn } from './stand-in';

/**
 * Shows another frame of a clip on a canvas laid over the player's. A real goto would run scripts
 * and remake children, and no game survives that; this leaves the movie as it is.
 */
export class ScrubView {
  /** What is drawn in the clip's place. */
  readonly double: Clip;

  private readonly cover = element('div', { class: 'inspector-scrub' });
  private readonly viewport: Viewport;
  private readonly mirror: Mirror;

  constructor({ viewport, movie, extensions }: BasePlayer, clip: Clip, dismiss: () => void) {
    // The buttons in this picture are not the ones beneath it, so a click must not pass through.
    this.cover.addEventListener('click', dismiss);
    const { width, height, background } = movie.definition;
    viewport.cover(this.cover, viewport.bounds);
    this.viewport = new Viewport(this.cover, { width, height, background });
    this.double = standIn(movie.definition, clip.symbol).root;
    this.mirror = new Mirror(
      movie.root,
      (instance) => (instance === clip ? this.double : undefined),
      extensions,
    );
  }

  get frame(): number {
    return this.double._currentframe;
  }

  show(frame: number): void {
    this.double.movie.run(() => this.double.gotoAndStop(frame));
    this.viewport.stage.removeAllChildren();
    this.viewport.stage.addChild(this.mirror.update());
    this.viewport.draw();
  }

  dispose(): void {
    this.viewport.dispose();
    this.cover.remove();
  }
}
