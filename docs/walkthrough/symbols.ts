import { circle, radial, shape, text } from 'nine-stones';
import type { ButtonSymbol, ClipSymbol, GraphicSymbol } from 'nine-stones';

const ball = shape(circle(0, 0, 30), radial([-10, -12], 45, '#ffffff', '#3aa6d9'));
const rim = shape(circle(0, 0, 32), undefined, { color: '#f7c948', width: 3 });

const button: ButtonSymbol = {
  kind: 'button',
  name: 'bubble button',
  up: [ball],
  over: [ball, rim],
  down: [ball],
  hit: [ball],
};

const burst: GraphicSymbol = { kind: 'graphic', name: 'burst', art: [ball] };

export const bubble: ClipSymbol = {
  kind: 'clip',
  name: 'bubble',
  frames: 6,
  layers: [
    {
      name: 'actions',
      keyframes: [
        { frame: 1, script: 'stop' },
        { frame: 2, label: 'pop' },
        { frame: 6, script: 'popped' },
      ],
    },
    {
      name: 'art',
      keyframes: [
        { frame: 1, place: [{ symbol: button, on: { release: 'pop' } }] },
        { frame: 2, place: [{ symbol: burst }], tween: 'quadOut' },
        { frame: 6, place: [{ symbol: burst, scaleX: 1.6, scaleY: 1.6, alpha: 0 }] },
      ],
    },
  ],
};

const caption = (words: string) =>
  text(words, [160, 40], { size: 18, color: '#ffffff', align: 'center' });

export const main: ClipSymbol = {
  kind: 'clip',
  name: 'main',
  frames: 2,
  layers: [
    {
      name: 'caption',
      keyframes: [
        { frame: 1, draw: [caption('Pop all three')], script: 'begin' },
        { frame: 2, draw: [caption('Well done!')], script: 'stop', label: 'won' },
      ],
    },
  ],
};
