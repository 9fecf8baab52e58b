import { encode } from 'fast-png';
import fc from 'fast-check';
import { circle, line, rect, shape, stillClip } from '../../../src/runtime';
import { BitmapData, picture } from '../../../src/runtime/features';
import { artBounds } from '../../../src/runtime/symbols/geometry';
import { apply } from '../../../src/runtime/symbols/matrix';
import { libraryOf } from '../../../src/runtime/symbols/symbol';
import { dataUri } from '../../../src/swf/data-uri';
import { readSwf } from '../../../src/swf/read';
import { importMovie } from '../../../src/workshop/project';
import { publish } from '../../../src/workshop/publisher/publish';
import { readSvg } from '../../../src/workshop/svg/read';
import { stageOf } from '../../support/ruffle';
import { SCRIPTS, randomStage } from '../../swf/random-stage';
import { imported, loaded } from '../project/imported';

const png = (width: number, height: number, color = [255, 0, 0]) =>
  encode({
    width,
    height,
    channels: 3,
    data: new Uint8Array(width * height * 3).map((_, at) => color[at % 3]),
  });
const graphicsOf = (stage) => libraryOf(stage).filter(({ kind }) => kind === 'graphic');

const photo = { name: 'photo', width: 40, height: 20, source: 'photo.png' };
function read(body: string, root = '', place?) {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${root}>\n${body}</svg>`;
  const { symbol, warnings } = readSvg(text, { name: 'art', place, pictureAt: () => photo });
  return { ...symbol, art: symbol.art, warnings };
}
function boxOf({ art }) {
  const { left, top, right, bottom } = artBounds(art);
  return [left, top, right, bottom].map((side) => Math.round(side * 5) / 5 + 0);
}
const SQUARE = '<rect width="10" height="10"/>';

test('an SVG that nobody has edited is exactly the shape that the SWF had', async () => {
  const plain = (stage) =>
    JSON.parse(
      JSON.stringify(graphicsOf(stage), (key, value) =>
        key === 'bitmap' ? { ...value, name: '' } : value,
      ),
    );
  let shapes = 0;
  for (const stage of fc.sample(randomStage, { seed: 21, numRuns: 40 })) {
    const swf = publish(stage as never, { version: 8, scripts: SCRIPTS });
    const expected = plain(readSwf(swf).stage);
    expect(plain((await imported(swf)).stage)).toEqual(expected);
    shapes += expected.length;
  }
  expect(shapes).toBeGreaterThan(50);
});

describe('a file as editors save it', () => {
  test.each([
    ['<rect x="1" y="2" width="30" height="10" rx="4"/>', [1, 2, 31, 12]],
    ['<circle cx="5" cy="5" r="20"/>', [-15, -15, 25, 25]],
    ['<ellipse rx="1in" ry="3pt"/>', [-96, -4, 96, 4]],
    ['<polygon points="0,0 10,-5 20,5e1"/>', [0, -5, 20, 50]],
    ['<line x2="10" stroke="red" stroke-width="2"/>', [-1, -1, 11, 1]],
    ['<path d="m0 0a10 10 0 0120 0z"/>', [0, -10, 20, 0]],
    [
      `<g transform="translate(5-5)"><g transform="scale(2) rotate(90)">${SQUARE}</g></g>`,
      [-15, -5, 5, 15],
    ],
    [`<g style="transform: translateX(3px)">${SQUARE}</g>`, [3, 0, 13, 10]],
    [
      `<defs><symbol id="s" viewBox="0 0 10 10">${SQUARE}</symbol></defs><use href="#s" x="7" width="20" height="20"/>`,
      [7, 0, 27, 20],
    ],
    [`<switch><foreignObject requiredExtensions="ai"/><g>${SQUARE}</g></switch>`, [0, 0, 10, 10]],
    [
      `${SQUARE}<g style="display:none"><text>notes</text></g><text> </text><circle r="99" visibility="hidden"/>`,
      [0, 0, 10, 10],
    ],
    [
      `<clipPath id="c">${SQUARE}</clipPath><g clip-path="url(#c)"><circle cx="5" cy="5" r="5"/></g>`,
      [0, 0, 10, 10],
    ],
    [
      '<clipPath id="c"><circle cx="9" cy="9" r="5"/></clipPath><image href="a.png" clip-path="url(#c)"/>',
      [4, 4, 14, 14],
    ],
    ['<image href="a.png" x="10" width="20" height="20"/>', [10, 5, 30, 15]],
  ])('%s', (body, box) => expect(boxOf(read(body))).toEqual(box));

  test('has its styles from attributes, classes and groups, in the order of CSS', () => {
    const { art } =
      read(`<style><![CDATA[ #c { fill: lime } .a, g > .b { fill: #00f; stroke: red } .z { fill: white !important } ]]></style>
      <g fill="rgb(1, 2, 3)" color="teal" opacity=".5">
        <rect width="1" height="1"/>
        <rect width="1" height="1" class="x b" fill="red"/>
        <rect width="1" height="1" class="a" id="c"/>
        <rect width="1" height="1" class="a" style="fill:currentColor;fill-opacity:50%"/>
        <rect width="1" height="1" class="z" style="fill:red"/>
      </g>`);
    expect(art.map(({ fill }) => fill)).toEqual([
      '#01020380',
      '#0000ff80',
      '#00ff0080',
      '#00808040',
      '#ffffff80',
    ]);
    expect(art[1]).toMatchObject({
      nonZero: true,
      stroke: { color: '#ff000080', width: 1, cap: 'butt', join: 'miter', miterLimit: 4 },
    });
  });

  test('has gradients that borrow their stops, and follow their shape', () => {
    const stops = Array.from(
      { length: 30 },
      (_, at) => `<stop offset="${at / 29}" style="stop-color:${at === 7 ? 'red' : 'blue'}"/>`,
    );
    const { art } = read(`<linearGradient id="stops">${stops.join('')}</linearGradient>
      <linearGradient id="across" xlink:href="#stops"/>
      <radialGradient id="round" href="#stops" gradientUnits="userSpaceOnUse" cx="5" cy="5" r="4" fx="5" fy="7"/>
      <rect x="10" width="20" height="10" fill="url('#across')" transform="scale(2)"/>
      <rect width="9" height="9" fill="url(#round)"/>`);
    const [across, round] = art.map(({ fill }) => fill);
    expect([across.from, across.to].map((end) => apply(across.matrix, end))).toEqual([
      [20, 0],
      [60, 0],
    ]);
    expect(across.stops).toHaveLength(15);
    expect(across.stops).toContainEqual([7 / 29, '#ff0000']);
    expect(apply(round.matrix, [round.focus * round.radius, 0])).toEqual([5, 7]);
  });

  test("has Figma's picture fills", () => {
    const { art, warnings } = read(`<rect x="10" y="10" width="80" height="40" fill="url(#p)"/>
      <defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use href="#i" transform="scale(0.025 0.05)"/></pattern>
      <image id="i" width="40" height="20" href="a.png"/></defs>`);
    expect(art[0].fill).toEqual({
      kind: 'bitmap',
      bitmap: photo,
      smooth: true,
      matrix: { a: 2, b: 0, c: 0, d: 2, tx: 10, ty: 10 },
    });
    expect(warnings).toEqual([]);
  });

  test("has Illustrator's entities", () => {
    const text = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#123456;">]>
      <svg xmlns="&ns;"><rect style="&st0;" width="1" height="1"/></svg>`;
    expect(readSvg(text, { name: '', pictureAt: () => photo }).symbol.art).toMatchObject([
      { fill: '#123456' },
    ]);
  });

  test('is told that a faded group shows through itself', () => {
    expect(read(`<g opacity="0.5">${SQUARE}${SQUARE}</g>`).warnings).toEqual([
      expect.stringMatching(/^line 2: <g> is faded a shape at a time/),
    ]);
  });
});

describe('its place', () => {
  const place = { box: [-20, -10, 20, 10], bounds: [-21, -11, 21, 11] };
  const marked =
    '<rect id="nine-stones-place" x="-20" y="-10" width="40" height="20" fill="none"/><rect x="-20" y="-10" width="40" height="20"/>';

  test('stays when the page is resized, or gets other units', () => {
    const moved = read(
      `<g transform="translate(70 33.3) scale(.264583)">${marked}</g>`,
      'width="210mm" height="297mm" viewBox="0 0 210 297"',
      place,
    );
    expect(boxOf(moved)).toEqual(place.box);
    expect(moved.bounds).toEqual({ left: -21, top: -11, right: 21, bottom: 11 });
  });

  test('has the bounds of a drawing that has grown', () => {
    const grown = read(`${marked}<circle cx="20" r="5"/>`, '', place);
    expect([boxOf(grown), grown.bounds]).toEqual([[-20, -10, 25, 10], undefined]);
  });

  test('is filled by the page of another drawing', () => {
    expect(
      boxOf(read('<circle cx="256" cy="256" r="256"/>', 'viewBox="0 0 512 512"', place)),
    ).toEqual([-10, -10, 10, 10]);
  });

  test('is its own, in a new file', () => {
    expect(boxOf(read('<circle r="1"/>', 'width="2in" height="2in" viewBox="-1 -1 2 2"'))).toEqual([
      -96, -96, 96, 96,
    ]);
  });
});

test.each([
  ['<text id="t">Hi</text>', 'line 2: <text id="t"> is text'],
  [`<g filter="url(#blur)">${SQUARE}</g>`, 'has a filter'],
  [`<g style="mix-blend-mode:multiply">${SQUARE}</g>`, 'has a blend mode'],
  [`<mask id="m">${SQUARE}</mask><circle r="4" mask="url(#m)"/>`, 'has a mask'],
  [`<clipPath id="c">${SQUARE}</clipPath><circle r="4" clip-path="url(#c)"/>`, 'cuts a shape'],
  ['<circle r="4" stroke="red" stroke-dasharray="2 1"/>', 'is dashed'],
  ['<path d="M0 0h9" stroke="red" marker-end="url(#m)"/>', 'has markers'],
  [
    `<pattern id="p" width="1" height="1">${SQUARE}</pattern><circle r="4" fill="url(#p)"/>`,
    'is not one picture',
  ],
  ['<image href="a.png" opacity=".5"/>', 'fades a picture'],
  ['<circle r="4"><animate attributeName="r"/></circle>', 'is animation'],
  ['<circle r="4" fill="url(#gone)"/>', 'url(#gone), which is not in the file'],
  ['<circle r="4" fill="bleu"/>', '"bleu" for a colour'],
  ['<circle r="4,5"/>', '"4,5" for a length'],
  ['<path d="M0 0 L oops"/>', 'path data that cannot be read'],
  ['<g id="g"><use href="#g"/></g>', 'holds itself'],
  ['<g>', 'is damaged: Missing end tag for element g'],
])('what a shape cannot be is refused: %s', (body, message) => {
  expect(() => read(body)).toThrow(message);
});

describe('in a project', () => {
  const bitmap = { name: 'logo', width: 4, height: 2, source: dataUri('image/png', png(4, 2)) };
  const arts = [
    [picture(bitmap)],
    [picture(bitmap, 9, 9)],
    [shape(circle(0, 0, 5), '#ff0000'), line(rect(0, 0, 3, 3), '#000000', 0)],
  ];
  const place = arts.map((draw, at) => ({ symbol: stillClip(`s${at}`, { draw }) }));
  const swf = publish(
    { ...stageOf(1, [{ frame: 1, place }]), bitmaps: [bitmap] },
    { version: 8, scripts: {} },
  );
  const edited = async (edit: (files, lastSvg: string) => unknown) => {
    const files = new Map((await importMovie(swf)).files);
    edit(
      files,
      [...files.keys()].findLast((path) => path.endsWith('.svg'))!,
    );
    return loaded(files).stage;
  };

  test('an edit is played', async () => {
    const stage = await edited((files, path) =>
      files.set(path, files.get(path).replace('#ff0000', 'gold')),
    );
    expect(graphicsOf(stage).at(-1).art[0].fill).toBe('#ffd700');
  });

  test('a fault names its file', async () => {
    await expect(
      edited((files, path) => files.set(path, '<svg><text>a</text></svg>')),
    ).rejects.toThrow(/^symbols\/art\/shape\d+\.svg: line 1: <text>/);
    await expect(
      edited((files) => files.set('assets/logo.png', png(1, 1).slice(1))),
    ).rejects.toThrow('links to ../../assets/logo.png, which is not a PNG');
  });

  test('a picture of another size is the same bitmap to its shapes and to scripts', async () => {
    const stage = await edited((files) => files.set('assets/logo.png', png(13, 9, [0, 0, 255])));
    const [first, second] = graphicsOf(stage).map(({ art }) => art[0].fill.bitmap);
    expect(first).toBe(second);
    expect(first).toMatchObject({ width: 4, height: 2 });
    const data = BitmapData.loadBitmap(stage.bitmaps![0]);
    expect([data.width, data.height, data.getPixel(3, 1)]).toEqual([4, 2, 0x0000ff]);
  });
});
