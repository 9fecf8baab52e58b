import { element } from '../../runtime/player/dom';
import type { Input } from '../../workshop/lockstep/lockstep';

const KEYS = [
  { key: ' ', name: 'Space', face: 'Space' },
  { key: 'ArrowLeft', name: 'Left', face: '←' },
  { key: 'ArrowUp', name: 'Up', face: '↑' },
  { key: 'ArrowDown', name: 'Down', face: '↓' },
  { key: 'ArrowRight', name: 'Right', face: '→' },
];

export const PAD_KEYS = KEYS.map(({ key }) => key);

/** The arrows and Space, for a screen with no keyboard. */
export function keyPad(give: (input: Input) => void): HTMLElement {
  const keys = KEYS.map(({ key, name, face }) => {
    const pad = padKey(key, face, give);
    pad.ariaLabel = pad.style.gridArea = name;
    return pad;
  });
  return element('div', { class: 'key-pad', role: 'group', 'aria-label': 'Keys' }, ...keys);
}

/** A key that is held for as long as a finger is on it. */
export function padKey(key: string, face: string, give: (input: Input) => void): HTMLElement {
  const pad = element('button', { type: 'button', class: 'button pad-key', tabindex: '-1' }, face);
  pad.addEventListener('pointerdown', ({ pointerId }) => {
    pad.setPointerCapture(pointerId);
    give({ keyDown: key });
  });
  pad.addEventListener('lostpointercapture', () => give({ keyUp: key }));
  // A long press would open a menu, and taking the focus would close the phone's own keyboard.
  for (const type of ['contextmenu', 'mousedown']) {
    pad.addEventListener(type, (event) => event.preventDefault());
  }
  return pad;
}
