import type { Speaker } from '../../../runtime/features/sound/speaker';
import { Slot } from '../../../game/session/storage';

/** Makes a button named "Mute" a toggle that every page of the site remembers. */
export function connectMuteButton(button: HTMLElement, speaker: Speaker): void {
  const saved = new Slot({
    name: 'muted',
    version: 1,
    initial: false,
    parse: (data) => (typeof data === 'boolean' ? data : undefined),
  });
  const show = (): void => {
    speaker.muted = saved.read();
    button.setAttribute('aria-pressed', String(speaker.muted));
  };
  button.addEventListener('click', () => {
    saved.write(!speaker.muted);
    show();
  });
  addEventListener('storage', show);
  show();
}
