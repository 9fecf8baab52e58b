import { line } from '../../../runtime/symbols/art';
import { path } from '../../../runtime/symbols/svg-path';
import type { Lesson, Step } from '../lesson';
import { clip, firstFrameScript, layer, stageOf } from '../set';
import { watch } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const gridLines = line(path('M57 12L57 64M103 12L103 64'), '#666666', 3);

const stage = stageOf(
  clip('main', 1, firstFrameScript, layer('grid', { frame: 1, draw: [gridLines] })),
);

const left: Step = { click: [34, 38], on: 'the left cell' };
const middle: Step = { click: [80, 38], on: 'the middle cell' };
const right: Step = { click: [126, 38], on: 'the right cell' };

export const as3: Lesson = {
  id: 'as3',
  title: 'ActionScript 3: events, drawing, listeners',
  minutes: 10,
  introduction: [
    'Tic-tac-toe is ActionScript 3: no timeline, only a display list, drawing calls and events. EaselJS was modelled on those, so the right port is plain EaselJS. This is one row of the game. A marked cell removes its listener, so it cannot be played twice.',
    'This site has no ActionScript 3 compiler, so the original is shown and not run. The right port stands in for it. The two translations differ only in how they add and remove the listener.',
  ],
  demo: {
    kind: 'compared',
    scenario: { stage, steps: [left, left, middle, right], watches: [] },
    actionScript3: actionScript,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'stock', code: port },
  },
  explanation: [
    'A listener is removed only by the very function that was added. `on()` wraps yours in another, so `off()` with your own function finds nothing and says nothing. Use `addEventListener`, or keep what `on()` returns, or call `event.remove()`.',
    'Drawing carries over call for call: `lineStyle` becomes `setStrokeStyle` and `beginStroke`, and colours become CSS strings. One thing does not carry over. An ActionScript 3 method stays bound to its object, and a JavaScript method does not.',
  ],
  rule: 'Remove a listener with the same function that you added, and bind a method once.',
  exercise: {
    task: 'This class was copied line for line from ActionScript 3, where it worked. Make the players take turns, and make a marked cell ignore clicks.',
    hint: 'Inside `mark`, `this` is not the game. Each call of `bind` makes a new function, so bind once, in a constructor, and keep the result.',
    scenario: {
      stage,
      steps: [left, left, right, left, right, middle, middle],
      watches: [
        watch('row', '', ({ children }) => children.map(({ vars }) => vars.text).join(' ')),
      ],
    },
    variations: [
      { circumstance: 'In a game that starts in the middle', steps: [middle, left, middle, right] },
    ],
    engine: 'stock',
    start,
    solution,
  },
};
