import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import type { Feature, Plugin } from '../timeline/feature';

/** A button may play a few frames before its script opens the link. */
const MILLISECONDS_AFTER_A_CLICK = 1000;

/** Opens web pages for a movie: in a new tab, and one for each click on the stage. */
export class Links implements Plugin {
  private clickedAt = -Infinity;

  /** Anything but an http or https address is ignored. */
  open(address: string): void {
    const isAsked = performance.now() - this.clickedAt < MILLISECONDS_AFTER_A_CLICK;
    if (!isAsked || !/^https?:\/\//i.test(address.trim())) return;
    this.clickedAt = -Infinity;
    window.open(address.trim(), '_blank', 'noopener,noreferrer');
  }

  extend(player: BasePlayer): Extension {
    const note = (event: Event): void => {
      const isClick = !(event instanceof KeyboardEvent) || ['Enter', ' '].includes(event.key);
      if (event.isTrusted && isClick) this.clickedAt = performance.now();
    };
    for (const type of player.isInteractive ? ['pointerdown', 'pointerup', 'keydown'] : []) {
      player.viewport.frame.addEventListener(type, note, { capture: true });
    }
    return {};
  }
}

export const links: Feature<Links> = { start: () => new Links() };
