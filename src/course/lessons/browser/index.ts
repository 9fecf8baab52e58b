import { type Lesson, ticks } from '../lesson';
import { beetleOn, boardButton, clickBoard, layer, onBoard, stageOf } from '../set';
import { beetleCell, watch } from '../watches';
import start from './exercise.js?raw';
import obvious from './obvious.js?raw';
import port from './port.js?raw';
import solution from './solution.js?raw';

const finale = layer('actions', { frame: 4, script: 'mainFrame4' });

export const browser: Lesson = {
  id: 'browser',
  title: 'Sound, touch and sharp screens',
  minutes: 10,
  introduction: [
    'The Flash plug-in redrew its art at any size, had one mouse, and played a sound whenever it was told to. In a browser all three are your job.',
    'These two run live on your own device. Compare the beetles’ edges, then click or tap each board three times. For touch, use a phone, or the device mode of your browser’s developer tools and reload.',
  ],
  demo: {
    kind: 'live',
    stage: stageOf(onBoard(1, beetleOn('B4'), boardButton)),
    obvious,
    port,
  },
  explanation: [
    'A canvas is a bitmap, and CSS only stretches it. Give it one pixel for each pixel of the screen, its CSS size times `devicePixelRatio`, and scale the art to match.',
    'After a tap’s touch events, the browser sends mouse events for the same tap, so code that hears both acts twice. Pointer events come once, for mouse, finger and pen alike.',
    'A page may not make a sound until the visitor has clicked, tapped or pressed a key. A game’s sound often starts many frames after that, so resume the audio inside the gesture itself. `Player` does all three.',
  ],
  rule: 'Size the canvas in device pixels, listen to pointer events, and wake the audio inside a gesture.',
  exercise: {
    task: 'This code runs on a stand-in for a phone, with a `devicePixelRatio` of 3, and then on one for a laptop with a mouse. On both, make the picture sharp, make a tap or a click one step, and make the sound heard.',
    hint: 'Multiply the canvas’s size and `root.scale` by `devicePixelRatio`. Listen to `pointerup` alone, or to both kinds, and keep a tap’s mouse events away with `preventDefault()` on `touchend`. `audio.resume()` works only inside such a listener.',
    scenario: {
      stage: stageOf(onBoard(4, finale, beetleOn('B2'))),
      steps: [clickBoard, clickBoard, ...ticks(3)],
      watches: [
        watch('canvas', '', ({ vars }) => `${vars.canvasSize}, art at ${vars.artScale}×`),
        watch('on the page', '', ({ vars }) => `${vars.shownSize} CSS pixels`),
        beetleCell,
        watch('heard', '', ({ vars }) => vars.heard || 'nothing'),
      ],
    },
    variations: [
      {
        circumstance: 'On a laptop, with a mouse and a ratio of 2',
        device: { pixelRatio: 2, pointerType: 'mouse' },
        steps: ['tick', clickBoard, ...ticks(2)],
      },
    ],
    engine: 'device',
    start,
    solution,
  },
};
