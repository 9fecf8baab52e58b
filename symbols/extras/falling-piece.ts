import type { ClipSymbol } from '../../src/runtime/symbols/symbol';
import { piece } from '../piece';

const held = { symbol: piece, y: -7, scaleX: 1.5, scaleY: 1.5, alpha: 0.75 };

/** A piece that rests until it is sent to "drop". It lands before the beetle answers. */
export const fallingPiece: ClipSymbol = {
  kind: 'clip',
  name: 'falling piece',
  frames: 4,
  layers: [
    {
      name: 'actions',
      keyframes: [
        { frame: 1, script: 'stop' },
        { frame: 2, label: 'drop' },
        { frame: 4, script: 'stop' },
      ],
    },
    {
      name: 'piece',
      keyframes: [
        { frame: 1, place: [{ symbol: piece }] },
        { frame: 2, place: [held], tween: 'quadOut' },
        { frame: 4, place: [{ symbol: piece }] },
      ],
    },
  ],
};
