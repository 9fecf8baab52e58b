import { piece } from '../../../../symbols/piece';
import type { Lesson } from '../lesson';
import {
  at,
  beetleOn,
  boardButton,
  clickBoard,
  firstFrameScript,
  holding,
  onBoard,
  stageOf,
} from '../set';
import { beetleCell, stonesOnBoard, variable, watch } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const stones = [2, 4].map((n) => ({ symbol: piece, name: `stone${n}`, ...at(`B${n}`) }));

export const silence: Lesson = {
  id: 'silence',
  title: 'undefined, and letter case',
  minutes: 10,
  introduction: [
    'The original game has two slips that Flash 6 let pass. It never checks for the edge of the board, so it reads rows of `table` that do not exist. And in one place it spells its counter `long` as `Long`.',
    'This script has both. The first click takes the beetle to the top row, and the second takes it off the board.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: stageOf(onBoard(1, firstFrameScript, beetleOn('B1'), boardButton)),
      actionScript,
      steps: [clickBoard, clickBoard],
      watches: [beetleCell, variable('long')],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'Up to SWF 6, names ignore letter case, so `Long` is `long`. In JavaScript it is a second variable, and the first never changes. The fourth byte of a .swf file is its version: look before you port.',
    'ActionScript 1 and 2 never throw for a missing thing. Reading through `undefined` gives `undefined`, and writing or calling through it does nothing. Up to SWF 6 it also counts as 0 in sums. JavaScript throws, or gives `NaN`. Our runtime does not hide this.',
    'Where the original leaned on it, read and call through `?.`, and give a sum its `?? 0`. JavaScript cannot assign through `?.`, so a write needs an `if`: `if (stone) stone._x = 0`.',
  ],
  rule: 'Spell each name one way, and expect the original to use things that are not there.',
  exercise: {
    task: 'The beetle walks along row B, eats the stones and counts its moves. This port has three faults that Flash 6 forgave. Mend them one at a time.',
    hint: 'One name has two spellings. Only columns 2 and 4 have a stone, so test for one with an `if`. And nothing ever sets `moves` to 0.',
    scenario: {
      stage: stageOf(
        onBoard(1, firstFrameScript, beetleOn('B1'), holding('stones', ...stones), boardButton),
      ),
      actionScript: exerciseScript,
      steps: Array.from({ length: 6 }, () => clickBoard),
      watches: [beetleCell, stonesOnBoard, watch('moves', '', ({ vars }) => vars.moves ?? '0')],
    },
    engine: 'runtime',
    start,
    solution,
  },
};
