import { radial, shape } from '../src/runtime/symbols/art';
import { circle } from '../src/runtime/symbols/paths';
import type { ClipSymbol } from '../src/runtime/symbols/symbol';
import { beetleArt } from './parts/beetle-art';

/** The glow is lost on the cells, but shows a beetle that has walked onto the dark rim. */
const glow = shape(
  circle(0, 0, 9.8),
  radial([0, 0], 9.8, '#fde9b4', '#fde9b4', '#fde9b4f0', '#fde9b430'),
);
const art = [glow, ...beetleArt];

/** Blinks three times and stays. The blink is nothing but blank keyframes. */
export const beetle: ClipSymbol = {
  kind: 'clip',
  name: 'beetle',
  frames: 19,
  layers: [
    { name: 'actions', keyframes: [{ frame: 19, script: 'stop' }] },
    {
      name: 'beetle',
      keyframes: [
        { frame: 1, draw: art },
        { frame: 4 },
        { frame: 7, draw: art },
        { frame: 10 },
        { frame: 13, draw: art },
        { frame: 16 },
        { frame: 19, draw: art },
      ],
    },
  ],
};
