import { element } from '../../../../runtime/player/dom';
import type { Input } from '../../../../workshop/lockstep/lockstep';

const KEYS = [
  { key: ' ', name: 'Space', face: 'Space' },
  { key: 'ArrowLeft', name: 'Left', face: '←' },
  { key: 'ArrowUp', name: 'Up', face: '↑' },
  { key: 'ArrowDown', name: 'Down', face: '↓' },
  { key: 'ArrowRight', name: 'Right', face: '→' },
];

/** The game's keys, for a screen with no keyboard. Each is held for as long as a finger is on it. */
export function keyPad(give: (input: Input) => void): HTMLElement {
  const keys = KEYS.map(({ key, name, face }) => {
    const attributes = { type: 'button', class: 'button', 'aria-label': name, tabindex: '-1' };
    const pad = element('button', attributes, face);
    pad.style.gridArea = name;
    pad.addEventListener('pointerdown', ({ pointerId }) => {
      pad.setPointerCapture(pointerId);
      give({ keyDown: key });
    });
    pad.addEventListener('lostpointercapture', () => give({ keyUp: key }));
    pad.addEventListener('contextmenu', (event) => event.preventDefault());
    return pad;
  });
  return element('div', { class: 'key-pad', role: 'group', 'aria-label': 'Keys' }, ...keys);
}
