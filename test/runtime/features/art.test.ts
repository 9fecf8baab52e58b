import {
  Color,
  createTextField,
  masks,
  morphs,
  penOf,
  setMask,
} from '../../../src/runtime/features';
import { shape } from '../../../src/runtime/symbols/art';
import { rect } from '../../../src/runtime/symbols/paths';
import { stillClip } from '../../../src/runtime/symbols/symbol';
import { SQUARE, clip, holding, play } from '../timeline/movies';

const box = stillClip('box', { draw: SQUARE });
const INK = { color: '#000000', width: 2 } as const;

test('Color reads and writes the colour transform, in 256ths', () => {
  const { root } = play(clip('root', 1, holding(box, 'a', 1, { alpha: 0.5 })));
  const color = new Color(root.child('a')!);
  color.setRGB(0x336699);
  color.setTransform({ ga: 30, ab: -5.9 });
  expect(color.getRGB()).toBe(0x336699);
  expect(color.getTransform()).toEqual({
    ra: 0,
    ga: 29.6875,
    ba: 0,
    aa: 50,
    rb: 0x33,
    gb: 0x66,
    bb: 0x99,
    ab: -5,
  });
});

describe('masks', () => {
  const wide = { scaleX: 5, on: { release: 'say hit' } };
  const clickAt = ({ movie, run }, ...xs) =>
    xs.map((x) => run(() => movie.pointer.click([x, 5])).length);

  test('a mask layer cuts the layers that it names away from the pointer, and no others', () => {
    const layers = [
      { name: 'window', masks: 2, keyframes: holding(box, 'window', 1, { x: 20 }) },
      { name: 'top', keyframes: holding(box, 'top', 1, { y: 50 }) },
      { name: 'masked', keyframes: holding(box, 'masked', 1, wide) },
      { name: 'free', keyframes: holding(box, 'free', 1, { ...wide, x: 40 }) },
    ];
    const scene = play({ ...clip('root', 1), layers }, {}, [], {}, { features: [masks] });
    expect(scene.root.children.map((child) => child._name)).toEqual([
      'free',
      'window',
      'masked',
      'top',
    ]);
    expect(clickAt(scene, 5, 25, 35, 80)).toEqual([0, 1, 0, 1]);
    expect([scene.root, scene.root.clip('masked')!].map((c) => c.hitTest(5, 5, true))).toEqual([
      false,
      true,
    ]);
  });

  test('setMask follows its mask, until that is taken off or removed', () => {
    const scene = play(clip('root', 1, holding(box, 'a', 1, wide)), {}, [box]);
    const [a, mask] = [scene.root.clip('a')!, scene.root.attachMovie('box', 'mask', 1)!];
    setMask(a, mask);
    mask._x = 20;
    expect([...clickAt(scene, 5, 25), a.hitTest(5, 5, true), a.hitTest(5, 5)]).toEqual([
      0,
      1,
      false,
      true,
    ]);
    setMask(a, undefined);
    expect(clickAt(scene, 5)).toEqual([1]);
    setMask(a, mask);
    mask.removeMovieClip();
    expect(clickAt(scene, 5)).toEqual([1]);
  });

  test('a clip that is masked by its own parent can still be tested', () => {
    const { root } = play(clip('root', 1, holding(clip('outer', 1, holding(box, 'a')), 'outer')));
    setMask(root.clip('outer')!.clip('a')!, root.clip('outer'));
    expect(root.clip('outer')!.clip('a')!.hitTest(5, 5, true)).toBe(true);
  });
});

describe('shape tweens', () => {
  const tweenOf = (to) => {
    const symbol = {
      kind: 'morph',
      name: 'grow',
      from: [shape(rect(0, 0, 10, 10), '#000000')],
      to,
    };
    const layer = [
      { frame: 1, place: [{ symbol }], tween: 'linear' },
      { frame: 3, place: [{ symbol, morph: 1 }] },
    ];
    return play(clip('root', 3, layer), {}, [], {}, { features: [morphs] });
  };

  test('paths and colours move together, and the bounds stay those of the first shape', () => {
    const { root, tick } = tweenOf([shape(rect(0, 0, 50, 10), '#fe0000')]);
    tick();
    expect(root.children[0].art).toEqual([shape(rect(0, 0, 30, 10), '#7f0000')]);
    expect([root.hitTest(25, 5, true), root._width]).toEqual([true, 10]);
  });

  test('ends that do not match are refused', () => {
    expect(() => tweenOf([])).toThrow(
      'Symbol "grow": both ends of a shape tween need the same segments',
    );
  });
});

describe('the drawing API', () => {
  const canvas = () => play(clip('root', 1)).root.createEmptyMovieClip('canvas', 1)!;

  test('a fill is closed for you, and lies beneath its lines', () => {
    const clip = canvas();
    penOf(clip)
      .lineStyle(INK)
      .moveTo(10, 10)
      .beginFill('#ff0000')
      .lineTo(30, 10)
      .lineTo(30, 30.07)
      .endFill();
    const path = [
      ['M', 10, 10],
      ['L', 30, 10],
      ['L', 30, 30.05],
      ['L', 10, 10],
    ];
    expect(clip.art).toEqual([
      { kind: 'shape', path, fill: '#ff0000' },
      { kind: 'shape', path, stroke: INK },
    ]);
    expect([clip._width, clip.hitTest(25, 15, true), clip.hitTest(12, 28, true)]).toEqual([
      22,
      true,
      false,
    ]);
  });

  test('a duplicate keeps the drawing as it was, and clear forgets the style', () => {
    const clip = canvas();
    const pen = penOf(clip).lineStyle(INK).lineTo(10, 0);
    const copy = clip.duplicateMovieClip('copy', 2)!;
    pen.moveTo(500, 500).moveTo(0, 0).lineTo(40, 0);
    expect([clip._width, copy._width]).toEqual([42, 12]);
    pen.clear().lineTo(20, 20);
    expect(clip.art).toEqual([]);
  });
});

test('a turned text field is hit in the corners of the upright box round it', () => {
  const { root } = play(clip('root', 1));
  const field = createTextField(root, 'field', 1, 50, 0, 40, 40)!;
  field._rotation = 45;
  expect([field.hitTest(25, 3, true), field.hitTest(15, 3, true)]).toEqual([true, false]);
});

test('removing the field that has the focus rolls the pointer out, and over again', () => {
  const on = { rollOut: 'say out', rollOver: 'say over' };
  const { movie, root, run } = play(clip('root', 1, holding(box, 'a', 1, { on })));
  createTextField(root, 'field', 1, 50, 50, 40, 40);
  movie.pointer.click([60, 60]);
  movie.pointer.moveTo([5, 5]);
  expect(run(() => root.createEmptyMovieClip('instead', 1))).toEqual(['out', 'over']);
});
