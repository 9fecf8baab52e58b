import { piece } from '../../../../symbols/piece';
import type { Lesson } from '../lesson';
import {
  at,
  beetleOn,
  boardButton,
  click,
  clickBoard,
  firstFrameScript,
  holding,
  onBoard,
  stageOf,
} from '../set';
import { beetleCell, stonesOnBoard, variable } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const stones = holding(
  'stones',
  { symbol: piece, name: 'stone1', ...at('B1') },
  { symbol: piece, name: 'stone2', ...at('C1'), on: { release: 'roll' } },
);

export const chain: Lesson = {
  id: 'chain',
  title: 'this, with and the scope chain',
  minutes: 14,
  introduction: [
    'A bare name does not always belong to the timeline. Flash looks for it along a chain of places, and `with (gui) { … }` puts the beetle at the front of that chain.',
    'The obvious translation writes `gui.` before each name in the block. Which of the three is not the beetle’s?',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: stageOf(onBoard(1, firstFrameScript, beetleOn('B1'), boardButton)),
      actionScript,
      steps: [clickBoard, clickBoard],
      watches: [beetleCell, variable('fuel', 'gui'), variable('moves'), variable('moves', 'gui')],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'A read takes the first place that has the name: the object of a `with`, the function’s own `var`s, the timeline where the code was written, and last `_global`. A parent’s timeline is not on the chain.',
    'A write goes the same way, but ends at the timeline. So `with` never adds a name to its object. And `n += 1` on a global reads `_global.n` and makes a new `n` on this timeline, which hides the global from here and from nowhere else.',
    '`this` is no part of the chain. It is whatever the function was called on, as for JavaScript’s `function`. An arrow cannot stand for a function that two clips share.',
  ],
  rule: 'A read goes along the chain as far as `_global`. A write stops at the timeline.',
  exercise: {
    task: 'A click on the beetle or on a stone moves it by `stride`. A click on the board burns fuel and lengthens the stride, though not for everyone. This port has three faults.',
    hint: '`hop` moves the clip that was clicked. `fuel` is the beetle’s. And `stride += 20` leaves `_global` alone: `hop` sees the new value, since it was written on the main timeline, and `roll` does not.',
    scenario: {
      stage: stageOf(onBoard(1, firstFrameScript, beetleOn('A1'), stones, boardButton)),
      actionScript: exerciseScript,
      steps: [
        ...['A1', 'B1', 'C1'].map(click),
        clickBoard,
        ...['A2', 'B2', 'C2'].map(click),
        clickBoard,
        click('A4'),
      ],
      watches: [beetleCell, stonesOnBoard, variable('fuel', 'gui')],
    },
    variations: [
      {
        circumstance: 'In a game that starts on the board',
        steps: [clickBoard, click('C1'), click('B1'), clickBoard, ...['B3', 'C2', 'A1'].map(click)],
      },
    ],
    engine: 'runtime',
    start,
    solution,
  },
};
