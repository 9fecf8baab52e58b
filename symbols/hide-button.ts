import { shape } from '../src/timeline/art';
import { circle } from '../src/timeline/paths';
import type { ButtonSymbol } from '../src/timeline/symbol';

/** Only a hit frame: never seen, always clickable. */
export const hideButton: ButtonSymbol = {
  kind: 'button',
  name: 'hide button',
  up: [],
  over: [],
  down: [],
  hit: [shape(circle(0, 0, 9.5), '#000000')],
};
