import { beetle } from '../../../../symbols/beetle';
import { rePlay } from '../../../../symbols/re-play';
import { type Lesson, type Step, ticks } from '../lesson';
import { SHELF, at, boardButton, clickBoard, holding, layer, onBoard, tallStageOf } from '../set';
import { beetleCell, playhead } from '../watches';
import exerciseScript from './exercise.as';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import actionScript from './original.as';
import port from './port.js?raw';
import solution from './solution.js?raw';

const gui = { symbol: beetle, name: 'gui', ...at('B2') };

const main = onBoard(
  6,
  layer(
    'actions',
    { frame: 1, script: 'stop' },
    { frame: 3, label: 'empty' },
    { frame: 6, label: 'play', script: 'stop' },
  ),
  layer('gui', { frame: 1, place: [gui] }, { frame: 3 }, { frame: 6, place: [gui] }),
  holding('re-play', {
    symbol: rePlay,
    x: 54,
    y: 79,
    scaleX: 0.7,
    scaleY: 0.7,
    on: { release: 'buttonRelease' },
  }),
  boardButton,
);

const clickRePlay: Step = { click: [SHELF.x + 12, SHELF.y], on: 're-play' };

export const nested: Lesson = {
  id: 'nested',
  title: 'Nested clips restart, or don’t',
  minutes: 8,
  introduction: [
    'A click on the board moves the beetle. The re-play button has no code to put it back. It only plays the main timeline through a stretch where the beetle’s layer is blank.',
    'Many Flash games reset themselves in just this way.',
  ],
  demo: {
    kind: 'compared',
    scenario: {
      stage: tallStageOf(main),
      actionScript,
      steps: [clickBoard, clickBoard, clickRePlay, ...ticks(4)],
      watches: [beetleCell],
      timelines: [main],
    },
    obvious: { engine: 'stock', code: obvious },
    port: { engine: 'runtime', code: port },
  },
  explanation: [
    'In Flash an instance lives as long as its stretch of the timeline. A goto within that stretch keeps it, with its position, its variables and its own playhead, which runs on even when the parent stops. After a blank keyframe comes a new instance, though it has the same name.',
    'CreateJS makes one object and uses it for ever. When the object comes back its playhead is rewound, but its position, properties and listeners stay. If a goto jumps over the gap, not even the playhead is rewound.',
  ],
  rule: 'Flash makes a new instance after a gap. On stock CreateJS, reset by hand whatever scripts changed.',
  exercise: {
    task: 'Now re-play jumps straight over the gap. Flash still gives a new beetle, on B2 (x is 40), blinking from its first frame. Do the same.',
    hint: 'Two things need resetting after the goto: `this.gui.x`, and the beetle’s own playhead, which must go on playing.',
    scenario: {
      stage: tallStageOf(main),
      actionScript: exerciseScript,
      steps: [clickBoard, clickBoard, ...ticks(3), clickRePlay, ...ticks(2), clickBoard],
      watches: [beetleCell, playhead('its playhead', 'gui'), playhead('main timeline', '')],
    },
    variations: [
      {
        circumstance: 'In a game with one move before re-play',
        steps: ['tick', clickBoard, clickRePlay, 'tick', clickBoard],
      },
    ],
    engine: 'stock',
    start,
    solution,
  },
};
