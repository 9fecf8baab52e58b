import { line } from '../../../runtime/symbols/art';
import { circle } from '../../../runtime/symbols/paths';
import { stillClip } from '../../../runtime/symbols/symbol';
import { GOLD, RED } from '../../../../symbols/parts/palette';
import { piece } from '../../../../symbols/piece';
import type { Lesson, Scenario } from '../lesson';
import { boardButton, clickBoard, firstFrameScript, onBoard, stageOf } from '../set';
import { type Seen, watch } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const ring = stillClip('ring', {
  draw: [line(circle(0, 0, 8.2), RED, 5), line(circle(0, 0, 8.2), GOLD, 3)],
});

function topOfPile({ children }: Seen): string {
  const names = children.map(({ name }) => name);
  const top = names.slice(-4).join(' ') || 'none';
  return names.length > 4 ? `${names.length - 4} clips, then ${top}` : top;
}

const scenario: Scenario = {
  stage: stageOf(onBoard(1, firstFrameScript, boardButton), piece, ring),
  actionScript,
  steps: [clickBoard, clickBoard, clickBoard],
  watches: [watch('bottom to top', '', topOfPile)],
};

export const depths: Lesson = {
  id: 'depths',
  title: 'Depths, attach and remove',
  minutes: 10,
  introduction: [
    'Each click attaches a stone, and a ring to mark it as the latest. No line removes the old ring, and the ring is attached before the stone that it must cover.',
    'The third argument of `attachMovie` is a depth. EaselJS has nothing like it, so the translation leaves it out.',
  ],
  demo: {
    kind: 'compared',
    scenario,
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'A depth is a numbered slot for one clip. Higher slots draw on top, whatever the order of attaching, and attaching to a taken slot removes the clip that was there. EaselJS has only an array: `addChild` puts a child on top and never removes one.',
    'Clips that the timeline placed lie at negative depths, and `removeMovieClip` silently ignores them. Old code gets round that with a `swapDepths` first.',
  ],
  rule: 'A depth says what is on top, and holds one clip. `addChild` knows no depths.',
  exercise: {
    task: 'Finish `attachMovie` for stock CreateJS, so that it honours the depth. The check goes on until the stones reach the ring’s depth, and pass it.',
    hint: 'Look in `root.children` for a child with the same `depth`, and pass it to `root.removeChild`. Then use `root.sortChildren((a, b) => …)`. The board has no `depth`: count it as -1.',
    scenario: {
      ...scenario,
      steps: [...scenario.steps, { ...clickBoard, times: 46 }, clickBoard, clickBoard, clickBoard],
    },
    engine: 'stock',
    start,
    solution,
  },
};
