import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();

/** Runs in the page. After each change: how often it filtered, the stale bytes, and some pixels. */
function tryEffects() {
  const nine = window['nine'];
  const { rect, shape, stillClip, setEffects } = nine;
  // As in Safari.
  Reflect.deleteProperty(CanvasRenderingContext2D.prototype, 'filter');
  let filterings = 0;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    filterings++;
    putImageData.apply(this, given);
  };

  const box = (fill) => stillClip('box', { draw: [shape(rect(0, 0, 20, 20), fill)] });
  const shadow = () =>
    nine.dropShadow({ blurX: 0, blurY: 0, angle: 0, distance: 30, color: '#0000ff' });
  const holder = stillClip('holder', { place: [{ symbol: box('#ff0000'), name: 'inner' }] });
  const place = [
    { symbol: holder, name: 'lamp', effects: { filters: [shadow()] } },
    { symbol: box('#404040'), name: 'other', y: 50 },
  ];
  const stage = { width: 100, height: 100, frameRate: 12, background: '#808080' };
  const root = stillClip('root', { place });
  const movie = new nine.Movie(
    nine.actionScriptMovie({ ...stage, root, features: [nine.effects] }),
  );
  const player = new nine.Player(document.getElementById('host'), movie);
  const [lamp, other] = movie.root.children;
  const inner = lamp.child('inner');
  const bitmap = new nine.BitmapData(20, 20, false, 0x00ff00);

  const steps = {
    neighbour: [() => (other._x = 1), [10, 10], [40, 10]],
    move: [() => (lamp._x = 15), [10, 10], [60, 10]],
    sameAgain: [() => setEffects(lamp, { filters: [shadow()] }), [60, 10]],
    fade: [() => (lamp._alpha = 50), [60, 10]],
    inside: [() => ((lamp._alpha = 100), (inner._y = 20)), [60, 10], [60, 30]],
    scale: [() => (lamp._xscale = 50), [50, 30], [60, 30]],
    mask: [() => (other.set({ _x: 40, _y: 10 }), nine.setMask(lamp, other)), [50, 25], [50, 35]],
    softMask: [() => (setEffects(other, { cacheAsBitmap: true }), (other._alpha = 50)), [50, 25]],
    plain: [
      () => {
        nine.setMask(lamp, undefined);
        setEffects(lamp, { filters: [] });
        lamp.set({ _x: 0, _xscale: 100 });
        other.set({ _x: 0, _y: 50, _alpha: 100 });
      },
      [10, 30],
      [50, 25],
    ],
    add: [() => setEffects(other, { blendMode: 'add' }), [10, 60]],
    subtract: [() => setEffects(other, { blendMode: 'subtract' }), [10, 60]],
    invert: [() => (setEffects(other, { blendMode: 'invert' }), (other._y = 20)), [10, 30]],
    lonelyErase: [() => setEffects(other, { blendMode: 'erase' }), [10, 30]],
    erase: [() => setEffects(movie.root, { blendMode: 'layer' }), [10, 30]],
    alpha: [() => (setEffects(other, { blendMode: 'alpha' }), (other._alpha = 50)), [10, 30]],
    attach: [() => ((other._visible = false), nine.attachBitmap(lamp, bitmap, 1)), [10, 10]],
    setPixels: [() => bitmap.fillRect(bitmap.rectangle, 0xffff00), [10, 10]],
    scroll: [
      () => {
        nine.setScrollRect(lamp, { x: 0, y: 20, width: 40, height: 10 });
        setEffects(lamp, { opaqueBackground: '#ffffff' });
      },
      [10, 5],
      [30, 5],
      [10, 15],
    ],
  };

  const pixels = () => {
    const copy = new OffscreenCanvas(200, 200).getContext('2d');
    copy.fillStyle = stage.background;
    copy.fillRect(0, 0, 200, 200);
    copy.drawImage(player.viewport.canvas, 0, 0);
    return copy.getImageData(0, 0, 200, 200).data;
  };
  const results = Object.entries(steps).map(([name, [change, ...points]]) => {
    filterings = 0;
    movie.run(change);
    player.draw();
    const [count, patched] = [filterings, pixels()];
    player.viewport.draw();
    const stale = pixels().filter((value, at) => value !== patched[at]).length;
    // A digit to a channel, so that rounding does not matter.
    const colorAt = ([x, y]) =>
      [0, 1, 2].map((at) => Math.round(patched[8 * (y * 200 + x) + at] / 64)).join('');
    return [name, { count, stale, colors: points.map(colorAt).join(' ') }];
  });
  return Object.fromEntries(results);
}

test('effects are drawn, repainted in patches, and filtered again only after a change', async () => {
  const page = await openHostPage(site, '<div id="host" style="width:200px;height:200px"></div>');
  const results = await page.evaluate(tryEffects);
  const each = (field) =>
    Object.fromEntries(Object.keys(results).map((name) => [name, results[name][field]]));
  expect(each('colors')).toEqual({
    neighbour: '400 004',
    move: '222 004',
    sameAgain: '004',
    fade: '113',
    inside: '222 004',
    scale: '004 222',
    mask: '004 222',
    softMask: '113',
    plain: '400 222',
    add: '333',
    subtract: '111',
    invert: '044',
    lonelyErase: '400',
    erase: '222',
    alpha: '311',
    attach: '040',
    setPixels: '440',
    scroll: '400 444 222',
  });
  expect(each('count')).toMatchObject({
    neighbour: 0,
    move: 0,
    sameAgain: 0,
    fade: 0,
    inside: 1,
    scale: 1,
  });
  expect(Object.keys(results).filter((name) => results[name].stale > 0)).toEqual([]);
});
