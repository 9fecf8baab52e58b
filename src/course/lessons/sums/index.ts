import type { Lesson } from '../lesson';
import {
  beetleOn,
  boardButton,
  clickBoard,
  firstFrameScript,
  holding,
  onBoard,
  stageOf,
  stonesOn,
} from '../set';
import { type Watch, beetleCell, variable, watch } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

/** A port may set a count to 0 sooner than Flash does. */
const count = (name: string): Watch => watch(name, '', ({ vars }) => vars[name] ?? '0');

export const sums: Lesson = {
  id: 'sums',
  title: 'undefined in sums and text',
  minutes: 12,
  introduction: [
    'Old games seldom give a variable its first value. They write `score += 10` and trust it to start from nothing.',
    'This script sets neither `speed` nor `path` before it uses them. No side throws an error. Say first where the beetle goes on each.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: stageOf(onBoard(1, beetleOn('B1'), boardButton)),
      actionScript,
      steps: [clickBoard, clickBoard, clickBoard],
      watches: [beetleCell, variable('speed'), variable('path')],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Up to SWF 6, `undefined` is 0 in a sum or a `<`, and empty beside a string. In JavaScript it is `NaN` in a sum, makes every `<` false, and beside a string is the word “undefined”. A `NaN` spreads to all that is worked out from it, and EaselJS puts it straight into `x`.',
    "So one default does not fit all: a number needs `?? 0` and a text needs `?? ''`. With `||` a real 0 would be lost too.",
    'From SWF 7, Flash also gives `NaN` and “undefined”, but it still ignores `_x = NaN`. `import` knows the version, and writes `toNumber` or `add` wherever a value may be missing.',
  ],
  rule: 'Up to SWF 6, `undefined` is 0 among numbers and empty among strings.',
  exercise: {
    task: 'The beetle walks along row B and scores each cell. Some cells have no stone, and the stone on B4 is worth 0. This port starts every variable at 0, and is still wrong in four places.',
    hint: '`trail` is a text. And `here` is undefined on an empty cell: it is used in a sum, in a text and in a comparison. B4 must still show as [0].',
    scenario: {
      stage: stageOf(
        onBoard(
          1,
          firstFrameScript,
          beetleOn('B1'),
          holding('stones', ...stonesOn('B3', 'B4', 'B6')),
          boardButton,
        ),
      ),
      actionScript: exerciseScript,
      steps: Array.from({ length: 5 }, () => clickBoard),
      watches: [
        beetleCell,
        count('score'),
        watch('trail', '', ({ vars }) => vars.trail || 'empty'),
        count('misses'),
      ],
    },
    engine: 'runtime',
    start,
    solution,
  },
};
