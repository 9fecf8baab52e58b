import { type Art, radial, shape } from '../../src/runtime/symbols/art';
import { circle, ellipse } from '../../src/runtime/symbols/paths';
import { type ClipSymbol, stillClip } from '../../src/runtime/symbols/symbol';
import { INK, WHITE } from '../parts/palette';
import { GLOW } from './measures';

const wings = (lift: number): Art[] => [
  shape([...ellipse(-3.6, -2 - lift, 2.6, 1.5), ...ellipse(3.6, -2 - lift, 2.6, 1.5)], '#bfe6ee'),
];

const flutter: ClipSymbol = {
  kind: 'clip',
  name: 'wings',
  frames: 4,
  layers: [
    {
      name: 'wings',
      keyframes: [
        { frame: 1, draw: wings(0) },
        { frame: 3, draw: wings(1.6) },
      ],
    },
  ],
};

export const fireflyArt = stillClip('glow', {
  draw: [
    shape(circle(0, 1, 10), radial([0, 1], 10, `${GLOW}b0`, `${GLOW}00`)),
    shape(ellipse(0, 1.2, 2.8, 3.4), GLOW, { color: '#8a8a1d', width: 1 }),
    shape(circle(0, -2.8, 2.4), INK),
    shape([...circle(-1, -3, 0.8), ...circle(1, -3, 0.8)], WHITE),
  ],
});

export const firefly: ClipSymbol = {
  kind: 'clip',
  name: 'firefly',
  frames: 1,
  layers: [
    { name: 'actions', keyframes: [{ frame: 1, script: 'firefly' }] },
    { name: 'wings', keyframes: [{ frame: 1, place: [{ symbol: flutter }] }] },
    { name: 'body', keyframes: [{ frame: 1, place: [{ symbol: fireflyArt }] }] },
  ],
};
