import type { ClipSymbol } from 'nine-stones';
import { shape1 } from './art/shape1';
import { shape2 } from './art/shape2';
import { shape3 } from './art/shape3';

export const door: ClipSymbol = {
  kind: 'clip',
  name: 'door',
  frames: 3,
  layers: [
    { name: 'labels', keyframes: [{ frame: 2, label: 'open' }] },
    { name: 'actions', keyframes: [{ frame: 1, script: 'doorFrame1' }] },
    {
      name: 'shape1 and 2 more',
      depth: 1,
      keyframes: [
        { frame: 1, place: [{ symbol: shape1 }] },
        { frame: 2, place: [{ symbol: shape2 }] },
        { frame: 3, place: [{ symbol: shape3 }] },
      ],
    },
  ],
};
