import type { ClipSymbol } from 'nine-stones';
import { shape4 } from './art/shape4';
import { shape5 } from './art/shape5';
import { shape6 } from './art/shape6';

export const door: ClipSymbol = {
  kind: 'clip',
  name: 'door',
  frames: 3,
  layers: [
    { name: 'labels', keyframes: [{ frame: 2, label: 'open' }] },
    { name: 'actions', keyframes: [{ frame: 1, script: 'doorFrame1' }] },
    {
      name: 'shape4 and 2 more',
      depth: 1,
      keyframes: [
        { frame: 1, place: [{ symbol: shape4 }] },
        { frame: 2, place: [{ symbol: shape5 }] },
        { frame: 3, place: [{ symbol: shape6 }] },
      ],
    },
  ],
};
