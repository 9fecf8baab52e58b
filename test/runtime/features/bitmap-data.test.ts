import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import {
  Movie,
  circle,
  line,
  linear,
  path,
  rect,
  shape,
  stillClip,
  text,
} from '../../../src/runtime';
import * as features from '../../../src/runtime/features';
import { dataUri } from '../../../src/swf/data-uri';

const { BitmapData } = features;
const [RED, GREEN, BLUE, WHITE] = [0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff];
const box = (x, y, width, height) => ({ x, y, width, height });
const clear = (width, height) => new BitmapData(width, height, true, 0);
const row = (bitmap, y = 0) =>
  Array.from({ length: bitmap.width }, (_, x) => bitmap.getPixel32(x, y));
const alphas = (bitmap, y = 0) => row(bitmap, y).map((color) => color >>> 24);

function rowOf(...colors: number[]) {
  const bitmap = clear(colors.length, 1);
  colors.forEach((color, x) => bitmap.setPixel32(x, 0, color));
  return bitmap;
}

function movieOf(root, listeners = {}) {
  const stage = { width: 20, height: 20, frameRate: 12, background: '#ffffff' } as const;
  const all = [features.effects, features.masks, features.bitmaps];
  return new Movie({ ...stage, root, features: all }, { listeners });
}

function drawn(content, options?) {
  const bitmap = clear(10, 10);
  bitmap.draw(movieOf(content.kind ? content : stillClip('root', content)).root, options);
  return bitmap;
}

describe('pixels', () => {
  test('keep their alpha, unless the bitmap is opaque, and there are none outside', () => {
    const [sheer, solid] = [true, false].map((one) => new BitmapData(1, 1, one, 0x80ff0000));
    sheer.setPixel(0, 0, 0x0000ff);
    sheer.setPixel32(1, 0, RED);
    expect([sheer.getPixel32(0, 0), solid.getPixel32(0, 0)]).toEqual([0x800000ff, RED]);
    expect([sheer.getPixel32(1, 0), sheer.getPixel(-1, 0)]).toEqual([0, 0]);
    expect(() => new BitmapData(0, 9000)).toThrow('A bitmap cannot be 0 by 9000 pixels');
  });

  test('are filled within the bitmap, and flooded up to another colour', () => {
    const bitmap = clear(4, 2);
    bitmap.fillRect(box(2, -5, 1, 99), RED);
    expect([bitmap.floodFill(0, 0, BLUE), bitmap.floodFill(0, 0, BLUE)]).toEqual([true, false]);
    expect(row(bitmap, 1)).toEqual([BLUE, BLUE, RED, 0]);
    expect(bitmap.getColorBoundsRect(0xff000000, 0, false)).toEqual(box(0, 0, 3, 2));
    expect(bitmap.getColorBoundsRect(WHITE, GREEN)).toEqual(box(0, 0, 0, 0));
  });

  test('are copied as they were, even onto themselves', () => {
    const bitmap = rowOf(RED, GREEN, BLUE, 0);
    bitmap.copyPixels(bitmap, box(-1, 0, 9, 1), [0, 0]);
    expect(row(bitmap)).toEqual([RED, RED, GREEN, BLUE]);
    bitmap.scroll(-2, 0);
    expect(row(bitmap)).toEqual([GREEN, BLUE, GREEN, BLUE]);
  });

  test.each([
    [(to, from, all) => to.copyPixels(from, all, [0, 0]), [RED, 0]],
    [(to, from, all) => to.copyPixels(from, all, [0, 0], { mergeAlpha: true }), [RED, BLUE]],
    [
      (to, from, all) => to.copyPixels(from, all, [0, 0], { alphaBitmap: rowOf(0x80000000, 0) }),
      [0x80ff0000, 0],
    ],
    [(to, from, all) => to.copyChannel(from, all, [0, 0], 1, 2), [0xff00ffff, BLUE]],
    [(to, from, all) => to.merge(from, all, [0, 0], [128, 0, 64, 0]), [0xff7f00bf, 0xff0000bf]],
    [(to, from, all) => to.paletteMap(from, all, [0, 0], [Array(256).fill(0x00ff00)]), [GREEN, 0]],
    [
      (to, from, all) =>
        to.threshold(from, all, [0, 0], { operation: '>', threshold: 9, color: GREEN }),
      [GREEN, BLUE],
    ],
    [
      (to, _, all) => to.colorTransform(all, { multiply: [1, 1, 0, 1], add: [0, 255, 0, 0] }),
      [GREEN, GREEN],
    ],
    [(to, from) => to.draw(from, { blendMode: 'add' }), [0xffff00ff, BLUE]],
    [(to, from) => to.draw(from, { blendMode: 'erase' }), [0, BLUE]],
  ])('change by %s', (change, expected) => {
    const target = rowOf(BLUE, BLUE);
    change(target, rowOf(RED, 0), target.rectangle);
    expect(row(target)).toEqual(expected);
  });

  test('are laid over others by their alpha', () => {
    const target = rowOf(BLUE, WHITE, 0x80ffffff, 0);
    target.copyPixels(
      rowOf(0x40ff0000, 0x01ffffff, 0x80ffffff, 0x80ff0000),
      target.rectangle,
      [0, 0],
      { mergeAlpha: true },
    );
    expect(row(target)).toEqual([0xff4000bf, WHITE, 0xc0ffffff, 0x80ff0000]);
  });

  test('dissolve each once, however the calls divide them', () => {
    const [target, source] = [clear(7, 5), new BitmapData(7, 5)];
    let seed = 123;
    const counts = [10, 10, 15].map((count) => {
      seed = target.pixelDissolve(source, source.rectangle, [0, 0], seed, count);
      return target.data.filter(Boolean).length / 4;
    });
    expect(counts).toEqual([10, 20, 35]);
  });

  test('are hit by their alpha, and compared', () => {
    const bitmap = rowOf(0, 0x40000000, RED);
    expect([0, 1, 2, 3].map((x) => bitmap.hitTest([x, 0], 0x80))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect([2, 3].map((width) => bitmap.hitTest(box(0, 0, width, 1), 255))).toEqual([false, true]);
    expect([-1, 0, 2].map((x) => bitmap.hitTestBitmap(rowOf(0, RED), [x, 0]))).toEqual([
      false,
      true,
      false,
    ]);
    expect(bitmap.compare(bitmap.clone())).toBeUndefined();
    expect(row(bitmap.compare(rowOf(0, 0x10000000, 0xff0f0000)))).toEqual([
      0, 0x30ffffff, 0xfff00000,
    ]);
  });

  test('are read from a PNG, and from a JPEG with its alpha, with no page', () => {
    const png = (channels, ...data) =>
      dataUri(
        'image/png',
        encodePng({ width: 2, height: 1, channels, data: Uint8Array.from(data) }),
      );
    const load = (more) => BitmapData.loadBitmap({ name: 'logo', width: 2, height: 1, ...more });
    expect(row(load({ source: png(3, 255, 0, 0, 0, 0, 255) }))).toEqual([RED, BLUE]);
    const white = encodeJpeg({ width: 2, height: 1, data: Buffer.alloc(8, 255) }, 100).data;
    const source = dataUri('image/jpeg', white);
    expect(row(load({ source, alpha: png(2, 0, 255, 0, 0x80) }))).toEqual([WHITE, 0x80ffffff]);
    expect(() => load({ source: 'logo.png' })).toThrow('"logo" cannot be read: its source is not');
  });
});

describe('a filter', () => {
  function filtered(filter, source = rowOf(0, 0, RED, RED, RED, 0, 0)) {
    const target = clear(source.width, 1);
    target.applyFilter(source, source.rectangle, [0, 0], filter);
    return target;
  }
  const sharp = { blurX: 0, blurY: 0, angle: 0, distance: 1 };

  test('blurs by a box, whose end pixels may count in part, once for each step of quality', () => {
    const blurred = (blurX, quality) =>
      alphas(filtered(features.blur({ blurX, blurY: 0, quality })));
    expect(blurred(3, 1)).toEqual([0, 85, 170, 255, 170, 85, 0]);
    expect(blurred(2, 1)).toEqual([0, 63, 191, 255, 191, 63, 0]);
    expect(blurred(3, 2)).toEqual([28, 85, 170, 198, 170, 85, 28]);
    expect(blurred(3, 0)).toEqual([0, 0, 255, 255, 255, 0, 0]);
  });

  const stops = [
    [0, '#0000ff'],
    [0.49, '#00000000'],
    [0.51, '#00000000'],
    [1, '#00ff00'],
  ] as const;
  test.each([
    [
      features.glow({ color: '#0000ff', blurX: 3, blurY: 0, strength: 3 }),
      [0, BLUE, RED, RED, RED, BLUE, 0],
    ],
    [
      features.glow({
        color: '#0000ff',
        blurX: 3,
        blurY: 0,
        strength: 3,
        inner: true,
        knockout: true,
      }),
      [0, 0, BLUE, 0, BLUE, 0, 0],
    ],
    [features.dropShadow({ ...sharp, color: '#0000ff' }), [0, 0, RED, RED, RED, BLUE, 0]],
    [
      features.dropShadow({ ...sharp, color: '#0000ff', hideObject: true }),
      [0, 0, 0, BLUE, BLUE, BLUE, 0],
    ],
    [features.bevel({ ...sharp, shadow: '#0000ff' }), [0, 0, WHITE, RED, BLUE, 0, 0]],
    [
      features.gradientBevel({ ...sharp, stops, type: 'outer' }),
      [0, GREEN, RED, RED, RED, BLUE, 0],
    ],
    [
      features.gradientGlow({ ...sharp, stops: stops.slice(2), type: 'full' }),
      [0, 0, RED, GREEN, GREEN, GREEN, 0],
    ],
    [
      features.colorMatrix({
        matrix: [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0],
      }),
      [0, 0, GREEN, GREEN, GREEN, 0, 0],
    ],
    [
      features.convolution({
        matrixX: 3,
        matrixY: 1,
        matrix: [0, 0, 2],
        divisor: 2,
        preserveAlpha: false,
      }),
      [0, RED, RED, RED, 0, 0, 0],
    ],
    [
      features.displacementMap({ map: new BitmapData(7, 1), componentX: 1, scaleX: 6 }),
      [RED, RED, 0, 0, 0, 0, RED],
    ],
  ])('of the kind $kind gives its picture', (filter, expected) => {
    expect(row(filtered(filter))).toEqual(expected);
  });

  test('spreads beyond its rectangle, but not beyond an opaque bitmap', () => {
    const spread = (isSheer) =>
      new BitmapData(9, 9, isSheer).generateFilterRect(
        box(0, 4, 2, 2),
        features.blur({ blurX: 5, blurY: 3 }),
      );
    expect([spread(true), spread(false)]).toEqual([box(-2, 3, 6, 4), box(0, 3, 4, 4)]);
  });
});

describe('draw, with no page,', () => {
  const square = (color, size = 4) =>
    stillClip('square', { draw: [shape(rect(0, 0, size, size), color)] });

  test('covers pixels by their share of a shape or a line', () => {
    expect(alphas(drawn({ draw: [shape(rect(1.5, 0, 2, 1), '#ff0000')] })).slice(0, 5)).toEqual([
      0, 128, 255, 128, 0,
    ]);
    const ink = (art) => drawn({ draw: [art] }).data.reduce((sum, byte) => sum + byte / 255, 0);
    expect(ink(shape(circle(5, 5, 4), '#000000'))).toBeCloseTo(16 * Math.PI, -0.5);
    expect(ink(line(path('M2 2L8 2L8 8'), '#000000', 2))).toBeCloseTo(23 + 1.25 * Math.PI, -0.2);
  });

  test('follows a matrix, a clip and a gradient', () => {
    const draw = [shape(rect(0, 0, 5, 5), linear([2, 0], [2.1, 0], '#ff0000', '#0000ff'))];
    const matrix = { a: 2, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
    expect(row(drawn({ draw }, { matrix, clip: box(2, 0, 4, 1) }))).toEqual([
      0,
      0,
      RED,
      RED,
      BLUE,
      BLUE,
      0,
      0,
      0,
      0,
    ]);
  });

  test('shows children with their masks, filters and blend modes', () => {
    const filters = [
      features.dropShadow({ blurX: 0, blurY: 0, angle: 0, distance: 2, color: '#00ff00' }),
    ];
    const layer = (place, masks?) => ({ name: 'layer', masks, keyframes: [{ frame: 1, place }] });
    const layers = [
      layer([{ symbol: square('#000000', 5), x: 1 }], 1),
      layer([
        { symbol: square('#ff0000'), effects: { filters } },
        { symbol: square('#0000ff', 1), x: 2, effects: { blendMode: 'screen' } },
        { symbol: square('#ffffff'), visible: false },
      ]),
    ];
    const picture = drawn({ kind: 'clip', name: 'root', frames: 1, layers });
    expect(row(picture)).toEqual([0, RED, 0xffff00ff, RED, GREEN, GREEN, 0, 0, 0, 0]);
  });

  test('shows an attached bitmap as it is now, and a change to it wakes the movie', () => {
    const [movie, shown, copy] = [movieOf(stillClip('root', {})), rowOf(RED), clear(1, 1)];
    features.attachBitmap(movie.root, shown, 1);
    const { revision } = movie;
    shown.setPixel32(0, 0, BLUE);
    copy.draw(movie.root);
    expect([row(copy), movie.revision > revision]).toEqual([[BLUE], true]);
  });

  test('says that it leaves out the device’s letters', () => {
    const warning = jest.fn();
    const root = stillClip('root', { draw: [text('A', [0, 9], { size: 9, color: '#000000' })] });
    clear(9, 9).draw(movieOf(root, { warning }).root);
    expect(warning.mock.calls).toEqual([[expect.stringContaining('leaves out the text')]]);
  });
});
