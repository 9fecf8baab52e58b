import { faceOf } from '../../runtime/features/key-facts';
import { Fingers } from '../../runtime/page/touch-pad/fingers';
import { element } from '../../runtime/player/dom';
import type { Input } from '../../workshop/lockstep/lockstep';

export const PAD_KEYS = [' ', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'];

/** The arrows and Space, for a screen with no keyboard. */
export function keyPad(give: (input: Input) => void): HTMLElement {
  const keys = PAD_KEYS.map((key) => {
    const pad = padKey(key, give);
    pad.ariaLabel = pad.style.gridArea = key === ' ' ? 'Space' : key.replace('Arrow', '');
    return pad;
  });
  return element('div', { class: 'key-pad', role: 'group', 'aria-label': 'Keys' }, ...keys);
}

/** A key that is held for as long as a finger is on it. */
export function padKey(key: string, give: (input: Input) => void): HTMLElement {
  const pad = element(
    'button',
    { type: 'button', class: 'button pad-key', tabindex: '-1' },
    faceOf(key),
  );
  const keyboard = { down: () => give({ keyDown: key }), up: () => give({ keyUp: key }) };
  new Fingers<string>(keyboard).watch(pad, () => [key]);
  return pad;
}
