import type { ClipSymbol } from '../../../runtime/symbols/symbol';
import { beetle } from '../../../../symbols/beetle';
import { beetleArt } from '../../../../symbols/parts/beetle-art';
import { type Lesson, type Scenario, ticks } from '../lesson';
import { clip, firstFrameScript, layer, onBoard, stageOf } from '../set';
import { beetleOpacity, playhead } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const winkingBeetle = clip(
  'beetle',
  9,
  layer('actions', { frame: 9, script: 'stop' }),
  layer(
    'beetle',
    { frame: 1, draw: beetleArt },
    { frame: 3 },
    { frame: 5, draw: beetleArt },
    { frame: 6 },
    { frame: 9, draw: beetleArt },
  ),
);

const blinking = (symbol: ClipSymbol, tickCount: number): Scenario => ({
  stage: stageOf(
    onBoard(1, firstFrameScript),
    symbol,
    clip('beetleArt', 1, layer('art', { frame: 1, draw: beetleArt })),
  ),
  actionScript,
  steps: ticks(tickCount),
  watches: [beetleOpacity],
  timelines: [symbol],
});

export const keyframes: Lesson = {
  id: 'keyframes',
  title: 'Keyframes and the blink',
  minutes: 8,
  introduction: [
    'The beetle blinks three times when a game starts, and no script makes it. Its timeline has art on frames 1, 7, 13 and 19, a blank keyframe between each pair, and a `stop()` at the end. Much of a Flash game is like this: it is in the timelines, and not in the code.',
    'A tick is one beat of the movie’s clock. It moves every playing clip on by one frame. The obvious translation hands the same keyframes to TweenJS.',
  ],
  demo: {
    kind: 'compared',
    scenario: blinking(beetle, 18),
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'In TweenJS, as in CSS, a keyframe is a point to glide to, so the beetle fades. In Flash a keyframe holds until the next one, unless the author asked for a tween; a blank keyframe holds nothing. The TweenJS for a hold is `.wait(3).to({ visible: false })`.',
    'The right port does not translate the timeline into code at all. It copies it as data, keyframe for keyframe.',
  ],
  rule: 'A keyframe holds until the next one. Copy timelines as data.',
  exercise: {
    task: 'This beetle has a different timeline, drawn below. Copy its keyframes, so that it winks twice and then stays.',
    hint: "A hollow dot is a blank keyframe, such as `{ frame: 3 }`. A clip loops unless it is stopped: give the last keyframe `script: 'stop'`.",
    scenario: {
      ...blinking(winkingBeetle, 10),
      watches: [beetleOpacity, playhead('its playhead', 'gui')],
    },
    engine: 'runtime',
    start,
    solution,
  },
};
