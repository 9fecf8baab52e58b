import type { ClipSymbol, Placement, Stage } from '../../src/runtime/symbols/symbol';
import { beach, darkBeach, light } from '../../symbols/fireflies/beach';
import { BUTTON_AREA, endCard, start, titleCard, walker } from '../../symbols/fireflies/cards';
import { firefly, fireflyArt } from '../../symbols/fireflies/firefly';
import { HEIGHT, NIGHT, WIDTH } from '../../symbols/fireflies/measures';
import { ouch } from '../../symbols/fireflies/ouch';
import { stone } from '../../symbols/fireflies/stone';
import { digits, gauge, scoreField, stripArt } from '../../symbols/fireflies/strip';

const startButton: Placement = {
  symbol: start,
  x: BUTTON_AREA.x,
  y: BUTTON_AREA.y,
  on: { release: 'start', 'keyPress <Enter>': 'start' },
};
const portrait: Placement = { symbol: walker, x: WIDTH / 2, y: 88, scaleX: 2, scaleY: 2 };
const glowAt = (x: number, y: number): Placement => ({ symbol: fireflyArt, x, y });
const HOME = { x: 80, y: 90 };

const mainTimeline: ClipSymbol = {
  kind: 'clip',
  name: 'main timeline',
  frames: 3,
  layers: [
    {
      name: 'actions',
      keyframes: [
        { frame: 1, label: 'title', script: 'stop' },
        { frame: 2, label: 'play', script: 'newGame' },
        { frame: 3, label: 'end', script: 'end' },
      ],
    },
    {
      name: 'cards',
      keyframes: [
        { frame: 1, draw: titleCard, place: [portrait, startButton] },
        { frame: 2 },
        { frame: 3, draw: endCard, place: [portrait, startButton] },
      ],
    },
    {
      name: 'gauge',
      keyframes: [{ frame: 2, place: [{ symbol: gauge, name: 'gauge', x: 25, y: 7 }] }],
    },
    {
      name: 'strip',
      keyframes: [
        { frame: 1, place: [glowAt(36, 62), glowAt(62, 104), glowAt(188, 84)] },
        {
          frame: 2,
          draw: stripArt,
          place: [glowAt(146, 10), { symbol: scoreField, x: 156, y: 3 }],
        },
      ],
    },
    {
      name: 'beetle',
      keyframes: [{ frame: 2, place: [{ symbol: walker, name: 'beetle', ...HOME }] }, { frame: 3 }],
    },
    {
      name: 'light',
      masks: 1,
      keyframes: [{ frame: 2, place: [{ symbol: light, name: 'light', ...HOME }] }, { frame: 3 }],
    },
    {
      name: 'beach',
      keyframes: [{ frame: 2, place: [{ symbol: beach, name: 'beach' }] }, { frame: 3 }],
    },
    { name: 'night', keyframes: [{ frame: 1, draw: darkBeach }] },
  ],
};

/** The beetle catches fireflies to keep its lantern lit. Nine stones lie in the dark. */
export const firefliesStage: Stage = {
  width: WIDTH,
  height: HEIGHT,
  frameRate: 15,
  background: NIGHT,
  root: mainTimeline,
  exports: [firefly, ouch, stone],
  fonts: [digits],
};
