import { line } from '../../src/runtime/symbols/art';
import type { Path } from '../../src/runtime/symbols/art';
import { type ClipSymbol, stillClip } from '../../src/runtime/symbols/symbol';

const RAYS = Array.from({ length: 8 }, (_, ray): Path => {
  const [x, y] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
  return [
    ['M', 9 * x, 9 * y],
    ['L', 13 * x, 13 * y],
  ];
}).flat();

const rays = stillClip('rays', { draw: [line(RAYS, '#e8341f', 2)] });

/** Bursts from a stone that the beetle has walked into, and then removes itself. */
export const ouch: ClipSymbol = {
  kind: 'clip',
  name: 'ouch',
  frames: 6,
  layers: [
    { name: 'actions', keyframes: [{ frame: 6, script: 'vanish' }] },
    {
      name: 'rays',
      keyframes: [
        { frame: 1, place: [{ symbol: rays }], tween: 'linear' },
        { frame: 5, place: [{ symbol: rays, scaleX: 1.6, scaleY: 1.6 }] },
        { frame: 6 },
      ],
    },
  ],
};
