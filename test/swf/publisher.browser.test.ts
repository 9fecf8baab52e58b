import { encode } from 'fast-png';
import { picture } from '../../src/runtime/features/bitmaps';
import { tint } from '../../src/runtime/symbols/color';
import { dataUri } from '../../src/swf/data-uri';
import { toWav } from '../../src/swf/wav';
import { publish } from '../../src/workshop/publisher/publish';
import { line, linear, radial, shape, text } from '../../src/runtime/symbols/art';
import { circle, rect } from '../../src/runtime/symbols/paths';
import { path } from '../../src/runtime/symbols/svg-path';
import { stageOf, useRuffle } from '../support/ruffle';
import { clip, holding } from '../runtime/timeline/movies';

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

const block = (x, y, width, height, fill) => shape(rect(x, y, width, height), fill);
const graphic = (...art) => ({ kind: 'graphic', name: 'art', art });
const redAndBlue = {
  name: 'two pixels',
  width: 2,
  height: 1,
  source: dataUri(
    'image/png',
    encode({ width: 2, height: 1, channels: 3, data: Uint8Array.from([...RED, ...BLUE]) }),
  ),
};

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
  [
    'square ends and a mitred corner',
    // Ruffle's canvas takes a mitre's limit for a twentieth of what it is.
    [
      shape(path('M 20 20 L 70 20 L 70 70'), undefined, {
        color: '#000000',
        width: 20,
        cap: 'square',
        join: 'miter',
        miterLimit: 60,
      }),
    ],
    [
      [11, 11, BLACK],
      [78, 11, BLACK],
      [78, 78, BLACK],
      [8, 20, WHITE],
    ],
  ],
  [
    'a repeating gradient',
    [
      block(0, 0, 100, 100, {
        ...(linear([0.5, 0], [40.5, 0], '#000000', '#0000ff') as object),
        spread: 'repeat',
      }),
    ],
    [
      [20, 5, [0, 0, 128]],
      [60, 5, [0, 0, 128]],
    ],
  ],
  [
    'a gradient with a focus and a matrix',
    [
      block(0, 0, 100, 100, {
        ...(radial([0, 0], 1, '#000000', '#0000ff') as object),
        focus: 0.5,
        matrix: { a: 40, b: 0, c: 0, d: 20, tx: 50.5, ty: 50.5 },
      }),
    ],
    [
      [70, 50, BLACK],
      [40, 50, [0, 0, 128]],
      [50, 75, BLUE],
    ],
  ],
  [
    'a picture',
    [picture(redAndBlue, 10, 20)],
    [
      [10, 20, RED],
      [11, 20, BLUE],
      [12, 20, WHITE],
    ],
  ],
  [
    'a tiled bitmap',
    [
      block(0, 0, 100, 100, {
        kind: 'bitmap',
        bitmap: redAndBlue,
        tiled: true,
        matrix: { a: 20, b: 0, c: 0, d: 20, tx: 0, ty: 0 },
      }),
    ],
    [
      [10, 50, RED],
      [30, 50, BLUE],
      [50, 50, RED],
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

const font = (side) => ({
  name: 'Blocks',
  ascent: 1024,
  descent: 0,
  glyphs: {
    o: { path: [...rect(0, -side, side, side), ...rect(256, -768, 512, 512)], advance: 1536 },
    I: { path: rect(0, -side, 256, side), advance: 512 },
  },
});
const LETTERS = [
  [12, 20, BLUE],
  [17, 20, WHITE],
  [22, 20, BLUE],
  [30, 20, WHITE],
  [38, 20, BLUE],
  [45, 20, WHITE],
];

test.each([
  [
    'a skew and a tint',
    { symbol: graphic(block(0, 0, 20, 70, '#0000ff')), skew: -45, tint: tint('#ff0000', 0.5) },
    [
      [50, 40, [128, 0, 128]],
      [10, 40, WHITE],
    ],
  ],
  [
    'a shape tween, half way',
    {
      symbol: {
        kind: 'morph',
        name: 'grow',
        from: [block(0, 0, 20, 20, '#ff0000'), line(path('M 0 60 L 99 60'), '#000000', 2)],
        to: [block(40, 0, 60, 60, '#0000ff'), line(path('M 0 90 L 99 90'), '#000000', 10)],
      },
      morph: 0.5,
    },
    [
      [22, 38, [128, 0, 128]],
      [58, 2, [128, 0, 128]],
      [18, 9, WHITE],
      [62, 9, WHITE],
      [50, 73, BLACK],
      [50, 70, WHITE],
    ],
  ],
  ...[1024, 1023.5].map((side) => [
    `static text with letters ${side} high`,
    {
      symbol: {
        kind: 'staticText',
        name: 'words',
        runs: [{ text: 'Io', font: font(side), size: 20, color: '#0000ff', x: 10, y: 30 }],
      },
    },
    LETTERS,
  ]),
  [
    'a field in an embedded font',
    {
      symbol: {
        kind: 'textField',
        name: 'words',
        bounds: { left: 8, top: 8, right: 90, bottom: 40 },
        text: 'Io',
        font: font(1024),
        size: 20,
        color: '#0000ff',
        embedFonts: true,
      },
    },
    LETTERS,
  ],
])('Ruffle shows %s', async (_, placement, samples: number[][]) => {
  const swf = swfOf(stageOf(1, [{ frame: 1, place: [placement] }]));
  expect(await play(swf, colorsAt, samples)).toEqual(samples.map((sample) => near(sample[2])));
});

test('a mask hides the layers that it covers, and no others', async () => {
  const layers = [
    block(0, 0, 50, 50, '#000000'),
    block(0, 0, 99, 99, '#ff0000'),
    block(60, 0, 9, 9, '#0000ff'),
  ];
  const stage = stageOf(1, ...layers.map((art) => [{ frame: 1, draw: [art] }]));
  Object.assign(stage.root.layers[0], { masks: 1 });
  expect(
    await play(swfOf(stage), colorsAt, [
      [9, 9],
      [70, 70],
      [65, 5],
    ]),
  ).toEqual([RED, WHITE, BLUE]);
});

test('init scripts, fields, sounds and clips in buttons are there for scripts', async () => {
  const wav = toWav({ rate: 11025, channels: 2, sampleBytes: 1, data: new Uint8Array(44100) });
  const sound = { name: 'hum', source: dataUri('audio/wav', wav), duration: 2000 };
  const inner = clip('inner', 1, [{ frame: 1, script: 'inner' }]);
  const place = [{ symbol: inner, frames: ['up'], x: 7 }];
  const button = {
    kind: 'button',
    name: 'b',
    up: [],
    over: [],
    down: [],
    hit: [],
    place,
    sounds: { press: { sound } },
  };
  const bounds = { left: 0, top: 0, right: 50, bottom: 20 };
  const field = {
    kind: 'textField',
    name: 'f',
    bounds,
    text: 'é',
    variable: 'v',
    input: true,
    maxChars: 4,
  };
  const stage = stageOf(
    1,
    [{ frame: 1, script: 'main', initScripts: ['init'], sound: { sound, loops: 2, to: 9 } }],
    [{ frame: 1, sound: { sound, sync: 'stream' } }],
    holding(button, 'b'),
    holding(field, 'f'),
  );
  const scripts = {
    init: 'trace("init")',
    main: 's = new Sound(); s.attachSound("hum"); trace([s.duration, v, f.type, f.maxChars])',
    inner: 'trace(_x)',
  };
  expect(await play(swfOf({ ...stage, sounds: [sound] }, { scripts }))).toEqual([
    'init',
    '2000,é,input,4',
    '7',
  ]);
});

// Ruffle's canvas draws every fill even-odd, but its hit test follows the file.
test.each([true, false])(
  'with nonZero %s, a script finds the same where contours overlap',
  async (nonZero) => {
    const draw = [
      { ...shape([...rect(0, 0, 60, 60), ...rect(20, 20, 20, 20)], '#ff0000'), nonZero },
    ];
    const stage = stageOf(1, [{ frame: 1, draw, script: 'test' }]);
    const scripts = { test: 'trace(hitTest(30, 30, true))' };
    expect(await play(swfOf(stage, { scripts }))).toEqual([`${nonZero}`]);
  },
);
