import { hideButtonMC } from '../../../../symbols/hide-button-mc';
import { piece } from '../../../../symbols/piece';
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
    'The obvious translation draws the circle and makes it see-through. Its `new lib.piece()` makes a stone from the library.',
  ],
  demo: {
    kind: 'compared',
    scenario,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Flash tests the hit frame’s geometry, and does not care about alpha. EaselJS draws the object on a hidden canvas and looks at the pixel under the pointer. At alpha 0 there is no pixel, so every click falls through.',
    'The cure on EaselJS is `hitArea`: an opaque shape that is tested and never shown. That is what becomes of a hit frame when Animate exports a button: `ButtonHelper` makes it the `hitArea`. The runtime tests geometry, as Flash does. On both, a hidden button takes no clicks, which is how the game retires a cell.',
  ],
  rule: 'EaselJS hits painted pixels. Give anything invisible an opaque `hitArea`.',
  exercise: {
    task: 'Make these buttons work as Flash’s do. They are never seen. A click anywhere in a cell’s circle, of radius 9.5, lays a stone. A click outside it misses, and a second click on the same cell does nothing.',
    hint: 'Set `button.hitArea` to a second Shape with an opaque `drawCircle(0, 0, 9.5)`. Then see what the last line of the ActionScript does.',
    scenario: {
      ...scenario,
      steps: [
        click('B2'),
        { click: [88.5, 48.5], on: 'a corner of B4' },
        { click: [111.25, 40], on: 'the left rim of B6' },
        click('B2'),
        { click: [20, 31.25], on: 'the top rim of B1' },
        { click: [68.75, 40], on: 'the right rim of B3' },
        { click: [100, 48.75], on: 'the bottom rim of B5' },
        { click: [72.5, 32.5], on: 'B4, just outside its circle' },
        { ...click('B4'), releaseAt: [80, 60], on: 'B4, let go on C4' },
        { ...click('C4'), releaseAt: [80, 40], on: 'C4, let go on B4' },
        { click: [146, 34], on: 'B7, just inside its circle' },
        click('B4'),
      ],
    },
    engine: 'stock',
    start,
    solution,
  },
};
