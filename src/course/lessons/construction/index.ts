import type { Lesson, Step } from '../lesson';
import { bareStage } from '../set';
import { variable } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const cell: Step = { click: [80, 38], on: 'the cell' };
const tower: Step = { click: [50, 61], on: 'the tower' };
const keep: Step = { click: [110, 61], on: 'the keep' };

export const construction: Lesson = {
  id: 'construction',
  title: 'The order of construction',
  minutes: 14,
  introduction: [
    'Suppose that each of tic-tac-toe’s marks is a class, and that their base class paints one as it is made. Flash’s own components are built in this way. The obvious translation is the same, line for line.',
    'The original is shown and not run, and the right port stands in for it.',
  ],
  demo: {
    kind: 'compared',
    scenario: { stage: bareStage, steps: [cell], watches: [] },
    actionScript3: actionScript,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'stock', code: port },
  },
  explanation: [
    'ActionScript 3 gives a subclass’s variables their values first, and then runs the base class’s constructor. JavaScript does it the other way round: a class’s fields are set when its `super()` has returned.',
    'So a method that the base constructor calls finds those fields `undefined`, and what it writes to them is then overwritten. Call it once the object is whole, or keep those values out of fields: a getter is there from the start.',
  ],
  rule: 'A base class’s constructor must not call a method that uses a subclass’s fields.',
  exercise: {
    task: 'In ActionScript 3 each building started with one floor of its own size, and gained one at each click. Here nothing shows. Make it do what it did.',
    hint: 'The first `raise` comes before `floors` and `size` are set. Moving it to the end of `Tower`’s constructor is still too early for `Keep`.',
    scenario: {
      stage: bareStage,
      steps: [tower, keep, tower],
      watches: [variable('floors', 'tower'), variable('floors', 'keep')],
    },
    variations: [{ circumstance: 'When the keep is clicked first', steps: [keep, keep, tower] }],
    engine: 'stock',
    start,
    solution,
  },
};
