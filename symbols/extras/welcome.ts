import { text } from '../../src/runtime/symbols/art';
import { type GraphicSymbol, stillClip } from '../../src/runtime/symbols/symbol';
import { beetleArt } from '../parts/beetle-art';
import { lettering } from '../parts/lettering';
import { GOLD, INK } from '../parts/palette';
import { piece } from '../piece';

const portrait: GraphicSymbol = { kind: 'graphic', name: 'beetle portrait', art: beetleArt };

/** Across, down, and scale: nine stones on the sand, the far ones first. */
const STONES = [
  [-104, 246, 1.3],
  [102, 243, 1.3],
  [-130, 259, 1.5],
  [131, 258, 1.55],
  [-92, 275, 1.8],
  [94, 273, 1.8],
  [-128, 293, 2],
  [133, 292, 1.9],
  [104, 312, 2.1],
] as const;

/** The intro frame's picture. Its origin is at the top of its middle. */
export const welcome = stillClip('welcome', {
  draw: [
    ...lettering('Nine Stones', [0, 78], { size: 24, color: GOLD, outline: '#7a1a10' }),
    text('Can you trap the beetle?', [0, 112], {
      size: 14,
      color: INK,
      align: 'center',
      bold: true,
    }),
  ],
  place: [
    { symbol: portrait, y: 222, scaleX: 8.2, scaleY: 8.2, rotation: -6 },
    ...STONES.map(([x, y, scale]) => ({ symbol: piece, x, y, scaleX: scale, scaleY: scale })),
  ],
});
