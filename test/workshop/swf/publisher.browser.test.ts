import { publish } from '../../../src/workshop/swf/write/publish';
import { line, linear, radial, shape, text } from '../../../src/runtime/timeline/art';
import { circle, rect } from '../../../src/runtime/timeline/paths';
import { path } from '../../../src/runtime/timeline/svg-path';
import { stageOf, useRuffle } from '../../support/ruffle';
import { clip, holding } from '../../runtime/timeline/movies';

const { play } = useRuffle();
const [WHITE, BLACK, RED, BLUE] = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 0, 0],
  [0, 0, 255],
];
const swfOf = (stage, more = {}) => publish(stage, { version: 6, scripts: {}, ...more });
const drawing = (...draw) => swfOf(stageOf(1, [{ frame: 1, draw }]));
const near = (color) => color.map((channel) => expect.closeTo(channel, -1.2));

/** Runs in the browser. */
function colorsAt(ruffle, points) {
  const { data, width } = ruffle.pixels();
  return points.map(([x, y]) => [0, 1, 2].map((channel) => data[(y * width + x) * 4 + channel]));
}

test.each([
  [
    'a fill',
    [shape(rect(10, 10, 20, 20), '#ff0000')],
    [
      [10, 10, RED],
      [29, 29, RED],
      [30, 30, WHITE],
      [9, 9, WHITE],
    ],
  ],
  [
    'alpha, and a later shape over an earlier',
    [shape(rect(0, 0, 50, 50), '#ff0000'), shape(rect(25, 0, 50, 50), '#0000ff80')],
    [
      [10, 10, RED],
      [40, 10, [127, 0, 128]],
      [60, 10, [127, 127, 255]],
    ],
  ],
  [
    'curves',
    [shape(circle(50, 50, 40), '#0000ff')],
    [
      [76, 76, BLUE],
      [80, 80, WHITE],
    ],
  ],
  [
    'a hole where contours overlap',
    [shape([...rect(0, 0, 60, 60), ...rect(20, 20, 20, 20)], '#ff0000')],
    [
      [10, 10, RED],
      [30, 30, WHITE],
    ],
  ],
  [
    'a line with round ends',
    [line(path('M 20 50 L 80 50'), '#000000', 20)],
    [
      [50, 41, BLACK],
      [50, 38, WHITE],
      [12, 50, BLACK],
      [11, 41, WHITE],
    ],
  ],
  [
    'an open contour, filled but not stroked shut',
    [shape(path('M 20 20 L 80 20 L 80 80'), '#ff0000', { color: '#000000', width: 8 })],
    [
      [50, 20, BLACK],
      [52, 49, RED],
      [48, 51, WHITE],
    ],
  ],
  [
    'a linear gradient',
    [shape(rect(0, 0, 100, 100), linear([0, 20.5], [0, 80.5], '#ff0000', '#000000', '#0000ff'))],
    [
      [90, 5, RED],
      [5, 35, [128, 0, 0]],
      [50, 50, BLACK],
      [50, 95, BLUE],
    ],
  ],
  [
    'a radial gradient',
    [shape(rect(0, 0, 100, 100), radial([30.5, 60.5], 40, '#000000', '#0000ff'))],
    [
      [30, 60, BLACK],
      [50, 60, [0, 0, 128]],
      [30, 40, [0, 0, 128]],
      [90, 10, BLUE],
    ],
  ],
])('Ruffle draws %s', async (_, art, samples) => {
  expect(await play(drawing(...art), colorsAt, samples)).toEqual(samples.map((s) => near(s[2])));
});

test('an instance is scaled, turned, moved and faded, in that order', async () => {
  const bar = clip('bar', 1, [{ frame: 1, draw: [shape(rect(0, 0, 10, 10), '#000000')] }]);
  const pose = { x: 50, y: 20, scaleX: 4, rotation: 90, alpha: 0.5 };
  const points = [
    [45, 55],
    [55, 25],
    [45, 65],
  ];
  expect(await play(swfOf(stageOf(1, holding(bar, 'a', 1, pose))), colorsAt, points)).toEqual([
    near([127, 127, 127]),
    WHITE,
    WHITE,
  ]);
});

test.each([
  ['left', (box) => box.left],
  ['center', (box) => (box.left + box.right) / 2],
  ['right', (box) => box.right],
])('text aligned %s stands on its baseline at its x', async (align, anchorOf) => {
  const inkOf = (bold) =>
    play(drawing(text('HH', [50, 60], { size: 20, color: '#000000', align, bold })), (ruffle) => {
      const { data, width } = ruffle.pixels();
      const ink = [...Array(data.length / 4).keys()].filter((index) => data[index * 4] < 128);
      const [xs, ys] = [ink.map((i) => i % width), ink.map((i) => Math.floor(i / width))];
      return {
        left: Math.min(...xs),
        right: Math.max(...xs) + 1,
        bottom: Math.max(...ys) + 1,
        area: ink.length,
      };
    });
  const [plain, bold] = [await inkOf(false), await inkOf(true)];
  expect(Math.abs(anchorOf(plain) - 50)).toBeLessThanOrEqual(3);
  expect(Math.abs(plain.bottom - 60)).toBeLessThanOrEqual(2);
  expect(bold.area).toBeGreaterThan(plain.area);
});

test('a button shows its states and runs its own handlers, and text above it does not block it', async () => {
  const face = (color) => [shape(rect(0, 0, 40, 40), color)];
  const button = {
    kind: 'button',
    name: 'b',
    up: face('#ff0000'),
    over: face('#0000ff'),
    down: face('#000000'),
    hit: face('#ffffff'),
  };
  const stage = stageOf(
    1,
    [{ frame: 1, draw: [text('.            .', [0, 30], { size: 24, color: '#000000' })] }],
    holding(button, 'a', 1, { on: { press: 'press', release: 'release' } }),
    holding(button, 'b', 1, { x: 50, on: { release: 'other' } }),
  );
  const scripts = { press: 'trace("press")', release: 'trace("release")', other: 'trace("other")' };
  const seen = await play(swfOf(stage, { scripts }), (ruffle) => {
    const { pointer } = ruffle;
    const acts = [
      () => {},
      () => pointer.moveTo([20, 20]),
      pointer.down,
      pointer.up,
      () => pointer.click([70, 20]),
    ];
    return acts.map((act) => {
      act();
      return [[...ruffle.pixels().data.slice(0, 3)], ...ruffle.takeTraces()];
    });
  });
  expect(seen).toEqual([[RED], [BLUE], [BLACK, 'press'], [BLUE, 'release'], [BLUE, 'other']]);
});

test('a tween is written frame by frame, and the prelude runs once though the movie loops', async () => {
  const a = clip('a', 1);
  const tween = [{ ...holding(a, 'a')[0], tween: 'quadIn' }, ...holding(a, 'a', 3, { x: 40 })];
  const prelude = 'trace("prelude"); onEnterFrame = function () { trace(a._x) }';
  const traces = await play(swfOf(stageOf(3, tween), { prelude }), (ruffle) => {
    ruffle.step(4);
    return ruffle.takeTraces();
  });
  expect(traces).toEqual(['prelude', '10', '40', '0', '10']);
});

test.each([11025, 22050, 44100])(
  'a sound at %i Hz is found by name, at its full length',
  async (rate) => {
    const sounds = { beep: { rate, samples: new Int16Array(44100) } };
    const prelude = 's = new Sound(); s.attachSound("beep"); trace(s.duration)';
    expect(await play(swfOf(stageOf(1), { sounds, prelude }))).toEqual([`${44_100_000 / rate}`]);
  },
);
