import { type Lesson, ticks } from '../lesson';
import {
  SHELF,
  beetleOn,
  clip,
  holding,
  layer,
  onBoard,
  smallResult,
  tallStageOf,
  tray,
} from '../set';
import { playhead, resultShown, stonesInTray } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const panel = clip(
  'panel',
  1,
  holding('jieguo', smallResult),
  holding('tray', { symbol: tray, name: 'tray' }),
);

const main = onBoard(
  3,
  layer('actions', { frame: 3, script: 'mainFrame3' }),
  layer('panel', { frame: 1 }, { frame: 3, place: [{ symbol: panel, name: 'panel', ...SHELF }] }),
  beetleOn('B4'),
);

export const children: Lesson = {
  id: 'children',
  title: 'A child used before it exists',
  minutes: 8,
  introduction: [
    'Frame 3 of the main timeline brings in `panel`, which holds the result clip and the tray. The script on that same frame reaches two levels down, and tells the result to show “success”.',
    'The translation uses a label, so frame numbers are not the trouble this time. You will meet this trap in a `MovieClip` that is built by hand, and in older exports from Animate, and the CreateJS side here is one of those. What Animate exports today is free of it.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: tallStageOf(main),
      actionScript,
      steps: ticks(7),
      watches: [resultShown('panel.jieguo')],
      timelines: [main],
    },
    obvious: { engine: 'olderExport', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Flash builds a frame’s whole tree of clips before it runs any script. A bare `createjs.MovieClip` places its children only when it is first ticked, drawn or sent to a frame, and that comes after its parent’s script. Placing a child rewinds it. So the goto works, and a moment later it is undone.',
    'Animate now ends each symbol’s constructor with `this._renderFirstFrame()`, which places the children at once. Search an export for that line, to see which kind you have.',
    'Flash has a trap of its own here. A new child is there, but its own frame 1 script has not run yet, so its variables and functions are still undefined. The runtime keeps that too.',
  ],
  rule: 'A MovieClip built by hand, or by an older Animate, is empty until its first tick. Send it to a frame before you reach inside it.',
  exercise: {
    task: 'In this older export the tray should come in with one stone left, but it comes in full. The frame number is already right. Keep the goto from being undone.',
    hint: 'Make `this.panel` place its children first: send it to its own first frame, which CreateJS calls 0.',
    scenario: {
      stage: tallStageOf(main),
      actionScript: exerciseScript,
      steps: ticks(4),
      watches: [stonesInTray('panel.tray'), playhead('main timeline', '')],
    },
    engine: 'olderExport',
    start,
    solution,
  },
};
