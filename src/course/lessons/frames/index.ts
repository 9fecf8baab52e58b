import { type Lesson, ticks } from '../lesson';
import {
  SHELF,
  beetleOn,
  boardButton,
  clickBoard,
  holding,
  labelledResult,
  onBoard,
  smallResult,
  tallStageOf,
  tray,
} from '../set';
import { resultShown, stonesInTray } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const stage = tallStageOf(
  onBoard(
    1,
    holding('jieguo', { ...smallResult, ...SHELF }),
    holding('tray', { symbol: tray, name: 'tray', ...SHELF }),
    beetleOn('B4'),
    boardButton,
  ),
);

export const frames: Lesson = {
  id: 'frames',
  title: 'Frames count from 1',
  minutes: 8,
  introduction: [
    'The game keeps its result in one clip: an instance of the symbol `result`, named `jieguo`. Frame 1 is empty, frame 2 says “failure” and frame 3 says “success”. Here a click on the board runs the script `boardRelease`, which gives the game up. In the ActionScript, a comment in [brackets] names each script.',
    'CreateJS has a `gotoAndStop` too, so the line seems to need only a `this.` in front. On our runtime a script is handed its clip, and `clip.clip(name)` finds a child.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage,
      actionScript,
      steps: ['tick', clickBoard, ...ticks(5)],
      watches: [resultShown('jieguo')],
      timelines: [labelledResult],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'CreateJS counts frames from 0, so its frame 2 is Flash’s frame 3, and the loser is congratulated. Nothing throws. The runtime counts as Flash does, so the numbers carry over.',
    "A label names the same frame in both: `gotoAndStop('failure')`. CreateJS also has `currentLabel`.",
    'The ends differ as well. Flash ignores frame 0, and takes a number past the end to mean the last frame. A looping CreateJS clip wraps round.',
  ],
  rule: 'On stock CreateJS, take 1 from every absolute frame number, or use labels.',
  exercise: {
    task: 'Each click takes a stone from the tray, and the third shows “failure”. This translation copied three numbers from the ActionScript. Change the ones that are wrong.',
    hint: '“One frame further” means the same however you count. The other two numbers name a frame.',
    scenario: {
      stage,
      actionScript: exerciseScript,
      steps: ['tick', clickBoard, clickBoard, ...ticks(2), clickBoard, ...ticks(5)],
      watches: [stonesInTray('tray'), resultShown('jieguo')],
      timelines: [tray, labelledResult],
    },
    engine: 'stock',
    start,
    solution,
  },
};
