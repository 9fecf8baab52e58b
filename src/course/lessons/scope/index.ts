import { hideButtonMC } from '../../../../symbols/hide-button-mc';
import { piece } from '../../../../symbols/piece';
import type { Lesson } from '../lesson';
import { at, beetleOn, click, firstFrameScript, holding, onBoard, stageOf } from '../set';
import { beetleCell, stonesOnBoard, variable } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const cells = ['B3', 'B5'].map((cell) => ({ symbol: hideButtonMC, name: cell, ...at(cell) }));

export const scope: Lesson = {
  id: 'scope',
  title: '_root, this and scope',
  minutes: 8,
  introduction: [
    'In a frame script, a bare name such as `step` is a variable of the clip whose timeline holds the script. JavaScript has no such rule, and the usual advice is to put `this.` before every name.',
    'Here a click on the beetle moves it and counts a step. The beetle moves on all three sides, so watch the trace.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: stageOf(onBoard(1, firstFrameScript, beetleOn('B3'))),
      actionScript,
      steps: [click('B3'), click('B4')],
      watches: [beetleCell, variable('step'), variable('step', 'gui')],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Inside the handler, `this` is the beetle, but the bare `step` still belongs to the timeline where the function was written. With `this.` before it, it becomes a new property of the beetle, and the real count never moves.',
    'The right port says whose variable each one is: `clip.vars` for the script’s own clip, `clip._parent.vars` for the clip round it, and `clip._root.vars` for the main timeline. A script on a button runs as the clip that holds the button.',
  ],
  rule: 'A bare name belongs to the timeline that holds the script, not to `this`.',
  exercise: {
    task: 'B3 and B5 are two instances of one clip, and each should take one stone. This port puts two variables in the wrong place. Give each to its owner.',
    hint: 'Every cell has its own `used`, but a `let` at the top of a file is shared by all of them. There is one `step`, and the cell does not own it.',
    scenario: {
      stage: stageOf(
        onBoard(1, firstFrameScript, holding('cells', ...cells), beetleOn('B4')),
        piece,
      ),
      actionScript: exerciseScript,
      steps: ['B3', 'B3', 'B5', 'B3', 'B5'].map(click),
      watches: [variable('step'), stonesOnBoard],
    },
    variations: [
      { circumstance: 'In a game that starts on B5', steps: ['B5', 'B3', 'B5'].map(click) },
    ],
    engine: 'runtime',
    start,
    solution,
  },
};
