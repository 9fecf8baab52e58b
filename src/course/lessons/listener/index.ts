import { type Lesson, type Step, ticks } from '../lesson';
import { bareStage } from '../set';
import { variable } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const cell: Step = { click: [50, 38], on: 'the cell' };
const newGame: Step = { click: [110, 38], on: 'the new-game button' };
const left: Step = { click: [45, 38], on: 'the left clock' };
const right: Step = { click: [115, 38], on: 'the right clock' };

export const listener: Lesson = {
  id: 'listener',
  title: 'A method as a listener',
  minutes: 14,
  introduction: [
    'At each new game, tic-tac-toe adds its listener to every cell, whether or not that still has it. Here is one cell, and the button for a new game. The obvious translation has learnt lesson 10, and binds its method.',
    'The original is shown and not run, and the right port stands in for it.',
  ],
  demo: {
    kind: 'compared',
    scenario: { stage: bareStage, steps: [cell, cell, newGame, cell, cell], watches: [] },
    actionScript3: actionScript,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'stock', code: port },
  },
  explanation: [
    'Flash and EaselJS both keep a listener once, however often it is added. In ActionScript 3, `play` is the same function each time that one object is asked for it, and another for each other object.',
    'Each `bind`, and each arrow that is written in the call, makes a new function. So the second game has two listeners, and the third has three. The first game gives no sign of it. An arrow in a field is made once for each object, as ActionScript’s method is.',
  ],
  rule: 'Give each object one function for each method that listens, and always pass that one.',
  exercise: {
    task: 'These are two players’ clocks. A click on one starts it and stops the other. In ActionScript 3, starting a clock that ran already did nothing. Make these do the same.',
    hint: '`start` and `stop` must pass the same function every time, and each clock needs its own.',
    scenario: {
      stage: bareStage,
      steps: [left, 'tick', left, 'tick', right, ...ticks(2), left, 'tick'],
      watches: [variable('time', 'left'), variable('time', 'right')],
    },
    variations: [
      { circumstance: 'When the right clock starts', steps: [right, right, 'tick', left, 'tick'] },
    ],
    engine: 'stock',
    start,
    solution,
  },
};
