import { beetlesMove } from '../../../../symbols/beetles-move';
import type { Lesson, Step } from '../lesson';
import {
  SHELF,
  beetleOn,
  boardButton,
  clickBoard,
  clip,
  holding,
  layer,
  onBoard,
  tallStageOf,
} from '../set';
import { beetleCell, playhead, variable } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const turn = clip(
  'turn',
  5,
  layer('actions', { frame: 1, script: 'stop' }, { frame: 5, label: 'move', script: 'turnFrame5' }),
  ...beetlesMove.layers.slice(1),
);

const stage = tallStageOf(
  onBoard(
    1,
    holding('turn', { symbol: turn, name: 'turn', ...SHELF, scaleX: 0.85, scaleY: 0.85 }),
    beetleOn('B2'),
    boardButton,
  ),
);

const oneTurn: Step[] = [clickBoard, 'tick'];

export const queue: Lesson = {
  id: 'queue',
  title: 'A goto returns before its script runs',
  minutes: 8,
  introduction: [
    'The beetle moves in a frame script, on frame 5 of the clip `turn`. A click sends the clip there, and only afterwards sets `dx`, the distance to move.',
    'Read the ActionScript, and guess which of the two `trace` lines comes first. `_root` is the main timeline; the CreateJS side calls it `root`.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage,
      actionScript,
      steps: [...oneTurn, ...oneTurn],
      watches: [beetleCell],
      timelines: [turn],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Flash moves the playhead at once, but puts the frame’s script in a queue. It runs when the calling script has ended, and by then `dx` is set. CreateJS runs it inside the `gotoAndPlay` call, before `dx` is set, so the beetle misses its first move.',
    'Old code often leans on this by accident. Look at every line that follows a goto.',
  ],
  rule: 'In Flash the lines after a goto run before the frame’s script. On stock CreateJS they run after it.',
  exercise: {
    task: 'This translation plays one turn and then ignores every click. Make it play every turn. Two clicks in one tick jam the original, and the check ends by seeing that they jam yours too.',
    hint: 'Which assignment to `playnow` happens last in Flash, and which here? One line has to move.',
    scenario: {
      stage,
      actionScript: exerciseScript,
      steps: [...oneTurn, ...oneTurn, 'tick', ...oneTurn, clickBoard, ...oneTurn, ...oneTurn],
      watches: [beetleCell, variable('playnow'), playhead('turn', 'turn')],
    },
    engine: 'stock',
    start,
    solution,
  },
};
