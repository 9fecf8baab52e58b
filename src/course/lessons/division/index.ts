import type { Lesson, Step } from '../lesson';
import { bareStage } from '../set';
import { variable } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const top = (x: number, which: string): Step => ({ click: [x, 22], on: `the ${which} cell` });
const column = (index: number): Step => ({ click: [20 + 20 * index, 38], on: `column ${index}` });

export const division: Lesson = {
  id: 'division',
  title: 'A division into an int',
  minutes: 14,
  introduction: [
    'Tic-tac-toe numbers its cells, and finds each one’s row by dividing by 3. Here are its first two rows. The obvious translation drops the types and keeps every sum.',
    'As in lesson 10, the original is shown and not run, and the right port stands in for it.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: bareStage,
      steps: [top(40, 'first'), top(80, 'second'), top(120, 'third')],
      watches: [],
    },
    actionScript3: actionScript,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'stock', code: port },
  },
  explanation: [
    '`1 / 3` is a fraction in both languages. But an ActionScript 3 type is no mere annotation: whatever is put in an `int` loses its fraction, there and then. That happens at every assignment, argument and result, so the line that divides may be far from the word `int`.',
    'The fraction is cut off towards zero, as by `Math.trunc`. `Math.floor` differs below zero. An `int` also wraps round at 32 bits and turns `NaN` into 0, as `| 0` does.',
  ],
  rule: 'Wherever a number goes into an `int` or a `uint`, cut it to a whole one.',
  exercise: {
    task: 'At each click the walker goes half of the way to that column, and loses a quarter of its energy. The comments give the ActionScript’s types. Make it do what that did.',
    hint: 'Two lines put a fraction into an `int`, and only one of them divides. Try a walk to the left.',
    scenario: {
      stage: bareStage,
      steps: [6, 6, 0, 0, 0].map(column),
      watches: [variable('column', 'walker'), variable('energy', 'walker')],
    },
    variations: [
      { circumstance: 'In a walk that starts to the left', steps: [0, 1, 5].map(column) },
    ],
    engine: 'stock',
    start,
    solution,
  },
};
