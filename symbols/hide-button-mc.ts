import { stillClip } from '../src/runtime/symbols/symbol';
import { hideButton } from './hide-button';

/** Scripts can attach clips but not buttons, so each of the 225 buttons is wrapped in one. */
export const hideButtonMC = stillClip('hide button MC', {
  place: [{ symbol: hideButton, on: { release: 'placeStone' } }],
});
