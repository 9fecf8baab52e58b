import { shape } from '../../src/runtime/symbols/art';
import { circle, ellipse } from '../../src/runtime/symbols/paths';
import type { ClipSymbol } from '../../src/runtime/symbols/symbol';

const art = [
  shape(circle(0.7, 1.2, 7), '#d6ae68'),
  shape(circle(0, 0, 7), '#262a31'),
  shape(ellipse(-2.4, -3, 2.4, 1.8), '#747c88'),
];

export const stone: ClipSymbol = {
  kind: 'clip',
  name: 'stone',
  frames: 1,
  layers: [
    { name: 'actions', keyframes: [{ frame: 1, script: 'stone' }] },
    { name: 'stone', keyframes: [{ frame: 1, draw: art }] },
  ],
};
