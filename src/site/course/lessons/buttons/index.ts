import { hideButtonMC } from '../../../../../symbols/hide-button-mc';
import { piece } from '../../../../../symbols/piece';
import type { Lesson, Scenario } from '../lesson';
import { beetleOn, click, firstFrameScript, onBoard, stageOf } from '../set';
import { stonesOnBoard } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const scenario: Scenario = {
  stage: stageOf(onBoard(1, firstFrameScript, beetleOn('A4')), piece, {
    ...hideButtonMC,
    name: 'cell',
  }),
  actionScript,
  steps: [click('B3'), click('B4'), click('B5')],
  watches: [stonesOnBoard],
};

export const buttons: Lesson = {
  id: 'buttons',
  title: 'Invisible buttons and hit areas',
  minutes: 8,
  introduction: [
    'The game’s board is only a picture. Over it lie 225 buttons that have no art, just a hit frame: a circle of radius 9.5. Here are seven of them, along row B, each inside a clip called `cell`.',
    'EaselJS has no hit frames, so the translation draws the circle and makes it see-through. Its `new lib.piece()` makes a stone from the library.',
  ],
  demo: {
    kind: 'compared',
    scenario,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Flash tests the hit frame’s geometry, and does not care about alpha. EaselJS draws the object on a hidden canvas and looks at the pixel under the pointer. At alpha 0 there is no pixel, so every click falls through.',
    'The cure on EaselJS is `hitArea`: an opaque shape that is tested and never shown. The runtime tests geometry, as Flash does. On both, a hidden button takes no clicks, which is how the game retires a cell.',
  ],
  rule: 'EaselJS hits painted pixels. Give anything invisible an opaque `hitArea`.',
  exercise: {
    task: 'Make these buttons work as Flash’s do. A click on a cell lays a stone. A click on the very corner of a cell misses, and a second click on the same cell does nothing.',
    hint: 'Set `button.hitArea` to a second Shape with an opaque `drawCircle(0, 0, 9.5)`. Then see what the last line of the ActionScript does.',
    scenario: {
      ...scenario,
      steps: [click('B2'), { click: [88.5, 48.5], on: 'a corner of B4' }, click('B6'), click('B2')],
    },
    engine: 'stock',
    start,
    solution,
  },
};
