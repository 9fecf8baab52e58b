import type { BasePlayer } from '../player/base-player';
import type { Extension } from '../player/extension';
import type { Feature, Plugin } from '../timeline/feature';

/** A button may play a few frames before its script opens the link. */
const MILLISECONDS_AFTER_A_CLICK = 1000;

/** What a movie may do only after a click on its stage: open one web page, and fill the clipboard. */
export class Links implements Plugin {
  private clickedAt = -Infinity;

  /** Anything but an http or https address is ignored. */
  open(address: string): void {
    if (!this.isAsked || !/^https?:\/\//i.test(address.trim())) return;
    this.clickedAt = -Infinity;
    window.open(address.trim(), '_blank', 'noopener,noreferrer');
  }

  copy(text: string): void {
    // A browser may refuse, and gives a page that is not secure no clipboard at all.
    if (this.isAsked && isSecureContext) navigator.clipboard.writeText(text).catch(() => undefined);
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

  private get isAsked(): boolean {
    return performance.now() - this.clickedAt < MILLISECONDS_AFTER_A_CLICK;
  }
}

export const links: Feature<Links> = { start: () => new Links() };
