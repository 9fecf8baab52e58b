import type { Lesson } from '../lesson';
import {
  at,
  boardButton,
  clickBoard,
  firstFrameScript,
  holding,
  onBoard,
  stageOf,
  stonesOn,
  tray,
} from '../set';
import { colorsOfRowB, stonesInTray } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const trayLayer = holding('tray', { symbol: tray, name: 'tray', ...at('B4') });

export const tints: Lesson = {
  id: 'tints',
  title: 'Tints',
  minutes: 12,
  introduction: [
    'Flash can recolour any instance: for each of red, green, blue and alpha it multiplies, and then adds. One symbol then serves for both players’ stones.',
    'EaselJS’s `ColorFilter` takes the same eight numbers. A click should turn the left stone red.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: stageOf(onBoard(1, holding('stones', ...stonesOn('B3', 'B5')), boardButton)),
      actionScript,
      steps: [clickBoard],
      watches: [colorsOfRowB],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'An EaselJS filter works on pixels, so it does nothing until `cache(x, y, width, height, scale)` has drawn the object into a bitmap. That bitmap is a photograph: it shows no later change, to the clip or to its filters, until `updateCache()`.',
    'Flash’s multipliers are percentages, and EaselJS’s are fractions. `setRGB` multiplies the three colours by 0 and adds the new one, so it replaces an earlier tint, flattens all shading, and leaves alpha alone.',
    'The runtime’s `Color` needs no bitmap. It draws the same shapes in other colours, so a tinted clip stays sharp and keeps playing.',
  ],
  rule: 'An EaselJS filter shows only in a cache, and a cache changes only at `updateCache()`.',
  exercise: {
    task: 'The tray starts with a blue tint. Each click takes a stone from it, and the second also paints it all red. This port, on plain CreateJS, has three faults.',
    hint: '`ColorFilter` takes four multipliers, where 1 changes nothing, and then four numbers to add. `setRGB` is not laid over the old tint. And the cache must be redrawn after every change.',
    scenario: {
      stage: stageOf(onBoard(1, firstFrameScript, trayLayer, boardButton)),
      actionScript: exerciseScript,
      steps: [clickBoard, 'tick', clickBoard, clickBoard, 'tick'],
      watches: [stonesInTray('tray'), colorsOfRowB],
    },
    engine: 'stock',
    start,
    solution,
  },
};
