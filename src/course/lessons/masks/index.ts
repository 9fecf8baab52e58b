import { shape } from '../../../runtime/symbols/art';
import { circle } from '../../../runtime/symbols/paths';
import { type Layer, type Placement, stillClip } from '../../../runtime/symbols/symbol';
import type { Lesson, Scenario } from '../lesson';
import {
  at,
  boardButton,
  clickBoard,
  firstFrameScript,
  holding,
  onBoard,
  stageOf,
  stonesOn,
} from '../set';
import { PAINTS, colorsOfRowB } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const lamp = stillClip('lamp', { draw: [shape(circle(0, 0, 10), PAINTS.yellow)] });
const stones = stillClip('stones', { place: stonesOn('B1', 'B2', 'B3', 'B4', 'B5', 'B6', 'B7') });
const { x, y } = at('B1');
const cave = stillClip('cave', { place: [{ symbol: stones, name: 'stones', x: -x, y: -y }] });

function underLamp(lit: Placement, script: string, ...actions: Layer[]): Scenario {
  const lampLayer = holding('lamp', { symbol: lamp, name: 'lamp', x, y });
  return {
    stage: stageOf(onBoard(1, ...actions, lampLayer, holding('lit', lit), boardButton)),
    actionScript: script,
    steps: [clickBoard, clickBoard, clickBoard],
    watches: [colorsOfRowB],
  };
}

export const masks: Lesson = {
  id: 'masks',
  title: 'Masks',
  minutes: 14,
  introduction: [
    'A mask is a window: what it masks shows only where the mask has a fill. Here a click makes a round yellow clip, `lamp`, the mask of a row of stones, and moves it on a cell.',
    'EaselJS has a property called `mask`, so the translation seems to write itself. The trace names the colours that are seen along row B.',
  ],
  demo: {
    kind: 'compared',
    scenario: underLamp({ symbol: stones, name: 'stones' }, actionScript),
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'In Flash any clip can be a mask. It stops being drawn, and it cuts wherever it lies on the stage, whoever its parent is.',
    'EaselJS wants one Shape. Given a clip, it masks nothing and says nothing. It goes on drawing a mask that is somebody’s child. And it places the Shape as if it were a sibling of what it masks, wherever it really is.',
    'The runtime’s `setMask`, from `nine-stones/features`, keeps Flash’s rules. So does a layer with `masks: 1`, which stands for a mask layer on the timeline.',
  ],
  rule: 'An EaselJS mask is one Shape, off the stage, placed as a sibling of what it masks.',
  exercise: {
    task: 'The stones are now inside a clip, `cave`, and the lamp widens as it moves. This port, on plain CreateJS, has made a Shape for the mask. Make it show what Flash shows.',
    hint: 'Hide the yellow lamp. `beam` is placed in the cave’s coordinates, whose origin is on B1: `localToLocal` converts a point. And it is `beam` that must move and widen.',
    scenario: underLamp({ symbol: cave, name: 'cave', x, y }, exerciseScript, firstFrameScript),
    engine: 'stock',
    start,
    solution,
  },
};
