import { shape } from '../src/runtime/symbols/art';
import { circle } from '../src/runtime/symbols/paths';
import type { ButtonSymbol } from '../src/runtime/symbols/symbol';

/** Only a hit frame: never seen, always clickable. */
export const hideButton: ButtonSymbol = {
  kind: 'button',
  name: 'hide button',
  up: [],
  over: [],
  down: [],
  hit: [shape(circle(0, 0, 9.5), '#000000')],
};
