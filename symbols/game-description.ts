import { type Art, type Path, line, linear, shape, text } from '../src/runtime/symbols/art';
import { circle, mapPath, rect, roundRect } from '../src/runtime/symbols/paths';
import { plainPath } from './parts/plain-path';
import { stillClip } from '../src/runtime/symbols/symbol';
import { lettering } from './parts/lettering';
import { GOLD, INK, PAPER, RED, SHADOW } from './parts/palette';
import { cloud, waves } from './parts/scenery';

const [WIDTH, HEIGHT] = [176, 384];
const MIDDLE = WIDTH / 2;
const KEY_STEP = 13;

const LEGEND = [
  'A pillar of the sky has',
  'snapped. Only a beetle,',
  'held by nine stones,',
  'can prop it up again.',
];
const RULES = ['Lay a stone; it steps.', 'Close all four sides', 'before you run out.'];

/** One hook of the key pattern that runs round the border. */
const KEY = plainPath('M-6.5 4L4 4L4 -4L-3.5 -4L-3.5 1L0.8 1L0.8 -1.2M4 4L6.5 4');

function keyPattern(): Path {
  const run = (count: number, place: (along: number, across: number) => [number, number]): Path =>
    Array.from({ length: count }, (_, index) =>
      mapPath(KEY, (x, y) => place(x + (index - (count - 1) / 2) * KEY_STEP, y)),
    ).flat();
  return [
    ...run(11, (along, across) => [MIDDLE + along, 8.5 - across]),
    ...run(11, (along, across) => [MIDDLE - along, HEIGHT - 8.5 + across]),
    ...run(27, (along, across) => [8.5 - across, HEIGHT / 2 - along]),
    ...run(27, (along, across) => [WIDTH - 8.5 + across, HEIGHT / 2 + along]),
  ];
}

const studs = [8.5, WIDTH - 8.5].flatMap((x) =>
  [8.5, HEIGHT - 8.5].flatMap((y) => circle(x, y, 3.6)),
);

const pillarPaint = linear([78, 0], [98, 0], '#c9391f', '#f2764a', '#c9391f', '#8f1d12');
const thinInk = { color: INK, width: 1 } as const;

const brokenPillar: Art[] = [
  shape(rect(27, 108, 122, 98), linear([0, 108], [0, 200], '#62bfe0', '#d8f3f0')),
  waves({ left: 27, right: 149, top: 184, bottom: 206 }, 9, '#63c3cf'),
  shape(plainPath('M79 200L79 170L83 174L87 165L92 172L97 167L97 200Z'), pillarPaint, thinInk),
  shape(plainPath('M75 120L93 118L97 152L92 157L87 150L84 159L79 155Z'), pillarPaint, thinInk),
  shape(plainPath('M76 133L94 131L94.6 136L76.6 138ZM79 180L97 180L97 185L79 185Z'), GOLD, thinInk),
  shape(plainPath('M104 157L108 155L109 160ZM69 163L73 161L72 166ZM106 168L109 167L108 171Z'), RED),
  cloud(58, 126, 0.85),
  cloud(118, 125, 0.8),
  cloud(87, 125, 0.8),
  waves({ left: 27, right: 149, top: 193, bottom: 206 }, 7, '#2b8fae'),
  line(rect(27, 108, 122, 98), INK, 1.5),
];

const paragraph = (lines: string[], top: number, bold: boolean): Art[] =>
  lines.map((words, index) =>
    text(words, [MIDDLE, top + index * 15], {
      size: 10,
      color: bold ? RED : INK,
      align: 'center',
      bold,
    }),
  );

export const gameDescription = stillClip('game description', {
  draw: [
    shape(roundRect(1, 3, WIDTH, HEIGHT, 8), SHADOW),
    shape(roundRect(0, 0, WIDTH, HEIGHT, 8), linear([0, 0], [0, HEIGHT], '#c0341f', '#8f1d12'), {
      color: INK,
      width: 1.5,
    }),
    line(keyPattern(), GOLD, 1.2),
    shape(studs, GOLD, thinInk),
    shape(
      rect(17, 17, WIDTH - 34, HEIGHT - 34),
      linear([0, 0], [0, HEIGHT], PAPER, '#f7e6bb'),
      thinInk,
    ),
    ...lettering('Nine sub', [MIDDLE, 56], { size: 13.5, color: GOLD, outline: '#7a1a10' }),
    ...lettering('lock beetle', [MIDDLE, 88], { size: 10.6, color: GOLD, outline: '#7a1a10' }),
    ...brokenPillar,
    ...paragraph(LEGEND, 230, false),
    line(plainPath('M44 294L78 294M98 294L132 294'), '#c9a55f', 1),
    shape(plainPath('M88 289L93 294L88 299L83 294Z'), GOLD, thinInk),
    ...paragraph(RULES, 319, true),
  ],
});
