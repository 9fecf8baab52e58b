import { encode } from 'fast-png';
import { type Clip, Movie, path, rect, shape, stillClip } from '../../../src/runtime';
import * as features from '../../../src/runtime/features';
import { readSwf } from '../../../src/swf/read';
import { usesFlash8Graphics } from '../../../src/swf/read/graphics';
import { publish } from '../../../src/workshop/publisher/publish';
import { play, tracesOf } from '../actionscript/play';

const { effectsOf, glow } = features;
const STAGE = { width: 100, height: 100, frameRate: 12, background: '#ffffff' } as const;
const art = [shape(rect(0, 0, 100, 100), '#ff0000')];
const square = stillClip('square', { draw: art });
const movieOf = (root) =>
  new Movie({ ...STAGE, root, features: [features.effects, features.nineSlice] });

const glowing = (blurX, color) => ({
  symbol: square,
  name: 'lamp',
  effects: { filters: [glow({ blurX, color })] },
});
const tweened = {
  kind: 'clip',
  name: 'root',
  frames: 5,
  layers: [
    {
      name: 'lamp',
      keyframes: [
        { frame: 1, place: [glowing(0, '#000000')], tween: 'linear' },
        { frame: 5, place: [glowing(8, '#000080')] },
      ],
    },
  ],
} as const;

test('a tween moves a filter’s numbers and colours, and a script’s effect lasts until the timeline has its say', () => {
  const movie = movieOf(tweened);
  const lamp = movie.root.child('lamp')!;
  features.setEffects(lamp, { blendMode: 'add' });
  movie.tick();
  expect(effectsOf(lamp)).toEqual({
    blendMode: 'add',
    filters: [glow({ blurX: 2, color: '#000020' })],
  });
  features.setEffects(lamp, { filters: [] });
  movie.tick();
  expect(effectsOf(lamp)).toMatchObject({ blendMode: 'add', filters: [{ blurX: 4 }] });
  movie.run(() => movie.root.gotoAndStop(1));
  expect(effectsOf(lamp)).toEqual(glowing(0, '#000000').effects);
  expect(lamp._width).toBe(100);
});

test('such a tween is read back from a SWF as a tween', () => {
  const swf = publish({ ...STAGE, root: tweened }, { version: 8, scripts: {} });
  const { stage, notes, features: needed } = readSwf(swf);
  expect(stage.root.layers[0].keyframes).toMatchObject([
    { frame: 1, tween: 'linear' },
    { frame: 5 },
  ]);
  expect([notes, needed, usesFlash8Graphics(swf)]).toEqual([[], ['effects'], true]);
  expect(usesFlash8Graphics(publish({ ...STAGE, root: square }, { version: 8, scripts: {} }))).toBe(
    false,
  );
});

test('what a SWF cannot hold is refused, and a missing feature is named', () => {
  const publishing = (effects, version) => () =>
    publish(
      { ...STAGE, root: stillClip('root', { place: [{ symbol: square, effects }] }) },
      { version, scripts: {} },
    );
  expect(publishing({ blendMode: 'add' }, 7)).toThrow('symbol "root" need version 8');
  expect(publishing({ filters: [features.displacementMap()] }, 8)).toThrow('"displacementMap"');
  const warning = jest.fn();
  new Movie({ ...STAGE, root: tweened }, { listeners: { warning } });
  expect(warning.mock.calls).toEqual([[expect.stringContaining('needs `effects`')]]);
});

test.each([
  [{ filters: [{ kind: 'glowing' }] }, 'no filter is of the kind "glowing"'],
  [{ filters: [{ kind: 'glow', blurX: 9 }] }, 'a glow filter needs "color"'],
  [{ filters: [glow({ color: 'red' as never })] }, '"red" is not #rrggbb'],
  [{ blendMode: 'plus' }, 'no blend mode is named "plus"'],
])('malformed effects are refused: %j', (effects, words) => {
  const root = stillClip('root', { place: [{ symbol: square, effects: effects as never }] });
  expect(() => movieOf(root)).toThrow(`Symbol "root": ${words}`);
});

test('a scrollRect moves, measures and cuts a clip, once the scripts have run', () => {
  const button = {
    kind: 'button',
    name: 'button',
    up: art,
    over: art,
    down: art,
    hit: art,
  } as const;
  const pane = stillClip('pane', { place: [{ symbol: button }] });
  const movie = movieOf(stillClip('root', { place: [{ symbol: pane, name: 'pane', x: 10 }] }));
  const clip = movie.root.child('pane')!;
  movie.run(() => {
    features.setScrollRect(clip, { x: 30, y: 0, width: 50, height: 50 });
    expect(clip._width).toBe(100);
  });
  expect([clip._x, clip._width, clip.localToGlobal([0, 0])]).toEqual([10, 50, [-20, 0]]);
  const isHit = (x) => (movie.pointer.moveTo([x, 5]), movie.pointer.target !== undefined);
  expect([5, 15, 55, 65].map(isHit)).toEqual([false, true, true, false]);
  movie.run(() => features.setScrollRect(clip, undefined));
  expect(clip._width).toBe(100);
});

test('nine slices keep their corners while the clip is upright, and meet when it is small', () => {
  const notched = [shape(path('M0 10L10 0L100 0L100 100L0 100'), '#000000')];
  const scale9Grid = { left: 10, top: 10, right: 90, bottom: 90 };
  const symbol = { ...stillClip('panel', { draw: notched }), scale9Grid };
  const panel = movieOf(stillClip('root', { place: [{ symbol, name: 'panel' }] })).root.child(
    'panel',
  ) as Clip;
  const cornerAt = (pose) => {
    panel.set(pose);
    return (
      ((panel.children[0].art[0] as never as (typeof notched)[0]).path[1][1] * panel._xscale) / 100
    );
  };
  expect([cornerAt({ _xscale: 400 }), panel._width]).toEqual([10, 400]);
  expect([panel.hitTest(9, 5, true), panel.hitTest(3, 3, true)]).toEqual([true, false]);
  expect(cornerAt({ _xscale: 10 })).toBe(5);
  expect(cornerAt({ _xscale: 400, _rotation: 5 })).toBe(40);
});

describe('ActionScript', () => {
  const traced = (script) => tracesOf(script, { version: 8 });

  test('gets copies of the filters that it set, within their limits', async () => {
    const script = `var glow = new flash.filters.GlowFilter(0x336699, 0.5, 300);
      filters = [glow, {}, new flash.filters.ColorMatrixFilter()];
      glow.blurY = filters[0].blurY = 1;
      var got = filters[0];
      trace([filters.length, got.color, got.blurX, got.blurY, got instanceof flash.filters.GlowFilter]);
      trace(filters[1].matrix.length + " " + cacheAsBitmap);
      blendMode = 3; blendMode = "nothing"; opaqueBackground = 255;
      trace(blendMode + " " + opaqueBackground);`;
    expect(await traced(script)).toEqual(['2,3368601,255,6,true', '20 true', 'multiply 255']);
  });

  test('scrolls a clip', async () => {
    const script = `scrollRect = new flash.geom.Rectangle(30, 0, 50, 50); trace(scrollRect);
      onEnterFrame = function () { var p = { x: 0, y: 0 }; localToGlobal(p); trace([p.x, transform.matrix.tx]); };`;
    const { movie, traces } = await play(script, { version: 8 });
    movie.tick();
    expect(traces).toEqual(['(x=30, y=0, w=50, h=50)', '-30,0']);
  });

  test('reads the pixels of what it has drawn, with no page', async () => {
    const script = `var B = flash.display.BitmapData, tile = new B(2, 2, false, 0x00ff00), shot = new B(9, 9, true, 0);
      beginBitmapFill(tile); lineTo(4, 0); lineTo(4, 4); lineTo(0, 4); endFill();
      createEmptyMovieClip("holder", 1).attachBitmap(tile, 0); holder._x = 6;
      tile.setPixel(0, 0, 0xff);
      shot.draw(this);
      trace([shot.getPixel(2, 2), shot.getPixel(3, 2), shot.getPixel32(5, 0), shot.getPixel32(6, 0)]);
      trace(shot.hitTest({ x: 10, y: 10 }, 1, { x: 11, y: 11 }));
      tile.dispose();
      trace([tile.width, shot.copyPixels(tile, shot.rectangle, {}), new B(3000, 1).width]);`;
    expect(await traced(script)).toEqual(['255,65280,0,-16776961', 'true', '-1,-3,-1']);
  });

  test('loads an exported bitmap', async () => {
    const source = `data:image/png;base64,${Buffer.from(
      encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) }),
    ).toString('base64')}`;
    const stage = { bitmaps: [{ name: 'dot', width: 1, height: 1, source }] };
    const script = `var B = flash.display.BitmapData; trace([B.loadBitmap("dot").getPixel(0, 0), B.loadBitmap("no")])`;
    expect(await tracesOf(script, { version: 8, stage })).toEqual(['66051,undefined']);
  });
});
