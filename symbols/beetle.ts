import type { ClipSymbol } from '../src/timeline/symbol';
import { beetleArt } from './parts/beetle-art';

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
        { frame: 1, draw: beetleArt },
        { frame: 4 },
        { frame: 7, draw: beetleArt },
        { frame: 10 },
        { frame: 13, draw: beetleArt },
        { frame: 16 },
        { frame: 19, draw: beetleArt },
      ],
    },
  ],
};
