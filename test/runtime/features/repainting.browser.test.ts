import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();

/**
 * Runs in the page. After each change it gives the pixels that were painted again, and those that
 * then differ from the drawing of a new player, which has kept nothing.
 */
function tryChanges() {
  const nine = window['nine'];
  const { rect, shape, stillClip } = nine;
  const box = (fill, size, stroke?) =>
    stillClip('box', { draw: [shape(rect(0, 0, size, size), fill, stroke)] });
  const layer = (symbol, name, x, y, more = {}) => ({
    name,
    keyframes: [{ frame: 1, place: [{ symbol, name, x, y }] }],
    ...more,
  });
  const pair = {
    kind: 'clip',
    name: 'pair',
    frames: 1,
    layers: [
      layer(box('#ff00ff', 20), 'window', 5, 5, { masks: 1 }),
      layer(box('#00ffff', 60), 'view', 0, 0),
    ],
  };
  const nest = (symbol) => stillClip('nest', { place: [{ symbol, name: 'inner', x: 5 }] });
  const corner = shape(rect(0, 0, 10, 10), '#000000');
  const panel = stillClip('panel', { draw: [shape(rect(0, 0, 40, 40), '#008888'), corner] });
  const layers = [
    layer(box('#ff0000', 20, { color: '#000000', width: 12, join: 'miter' }), 'red', 20, 20),
    layer(box('#00ff00', 40), 'green', 30, 30),
    layer(box('#0000ff', 20), 'blue', 360, 360),
    layer(pair, 'pair', 200, 200),
    layer(nest(nest(nest(box('#888800', 20)))), 'outer', 20, 300),
    layer(
      { ...panel, scale9Grid: { left: 10, top: 10, right: 30, bottom: 30 } },
      'panel',
      300,
      100,
    ),
  ];
  const root = { kind: 'clip', name: 'root', frames: 1, layers };
  const stage = { width: 400, height: 400, frameRate: 12, background: '#ffffff', root };
  const movie = new nine.Movie(
    nine.actionScriptMovie({ ...stage, features: [nine.masks, nine.nineSlice] }),
  );
  const player = new nine.Player(document.getElementById('host'), movie);
  const [red, green, blue, both, outer, sliced] = layers.map(({ name }) => movie.root.child(name));
  const deep = outer.child('inner').child('inner').child('inner');
  let field;
  const changes = {
    nothing: () => red.set({ _x: 20, _alpha: 100 }),
    corners: () => ((red._x = 40), (blue._y = 340)),
    scale: () => (red._xscale = 300),
    depths: () => red.swapDepths(green),
    fade: () => (green._alpha = 50),
    hide: () => (green._visible = false),
    show: () => (green._visible = true),
    pen: () => nine.penOf(green).lineStyle({ color: '#000000', width: 4 }).lineTo(100, 0),
    words: () =>
      blue.draw(nine.text('WWW', [0, -20], { size: 20, color: '#000000', align: 'right' })),
    clear: () => blue.clear(),
    maskLayer: () => (both.child('window')._x = 30),
    holder: () => (both._x = 120),
    maskGone: () => (both.child('window').swapDepths(5), both.child('window').removeMovieClip()),
    setMask: () => nine.setMask(green, red),
    mask: () => (red._y = 50),
    unmask: () => nine.setMask(green, undefined),
    deepMove: () => (deep._y = 30),
    deepArt: () => deep.draw(shape(rect(-10, 0, 10, 10), '#000000')),
    fadeFromAbove: () => (outer._alpha = 50),
    changeWhileHidden: () => ((outer._visible = false), (deep._x = 30)),
    showAgain: () => (outer._visible = true),
    maskFromAfar: () => (nine.setMask(deep, blue), blue.set({ _x: 70, _y: 335 })),
    farMask: () => (blue._x = 60),
    farMaskGone: () => (blue.swapDepths(20), blue.removeMovieClip()),
    slices: () => (sliced._xscale = 200),
    field: () => (field = nine.createTextField(movie.root, 'field', 9, 200, 20, 100, 30)),
    text: () => (field.text = 'Hello'),
    color: () => (field.textColor = '#ff0000'),
    border: () => (field.border = true),
    width: () => (field._width = 20),
  };

  const context = player.viewport.canvas.getContext('2d');
  // The player's own canvas is not made for reading, so each picture is read from a copy.
  const pixelsOf = ({ viewport }) => {
    const copy = new OffscreenCanvas(400, 400).getContext('2d');
    copy.drawImage(viewport.canvas, 0, 0);
    return copy.getImageData(0, 0, 400, 400).data;
  };
  const clearRect = context.clearRect.bind(context);
  let cleared = 0;
  context.clearRect = (x, y, width, height) => (
    (cleared += width * height),
    clearRect(x, y, width, height)
  );
  return Object.entries(changes).map(([name, change]) => {
    cleared = 0;
    movie.run(change);
    player.draw();
    const fresh = new nine.BasePlayer(document.getElementById('host'), movie, {
      interactive: false,
    });
    const [patched, whole] = [player, fresh].map(pixelsOf);
    fresh.dispose();
    return {
      name,
      painted: cleared,
      stale: whole.filter((value, at) => value !== patched[at]).length,
    };
  });
}

test('a movie with ActionScript paints only what has changed, and all of that', async () => {
  const page = await openHostPage(site, '<div id="host" style="width:400px;height:400px"></div>');
  const [nothing, corners, ...others] = await page.evaluate(tryChanges);
  expect(nothing.painted).toBe(0);
  expect(corners.painted).toBeLessThan((400 * 400) / 10);
  expect([corners, ...others].filter(({ painted, stale }) => stale > 0 || painted === 0)).toEqual(
    [],
  );
});

/** Runs in the page. Moves a dot over a floor of tiles, and counts the pixels that it leaves changed. */
async function crossTiles(scale) {
  const nine = window['nine'];
  const { rect, shape, stillClip } = nine;
  const tile = Object.assign(document.createElement('canvas'), { width: 39, height: 39 });
  for (let x = 0; x < 39; x += 2) tile.getContext('2d').fillRect(x, 0, 1, 39);
  const bitmap = { name: 'tile', width: 39, height: 39, source: tile.toDataURL() };
  const matrix = { a: scale, b: 0, c: 0, d: scale, tx: 0, ty: 0 };
  const floor = shape(rect(0, 0, 900, 20), { kind: 'bitmap', bitmap, matrix, tiled: true });
  const dot = stillClip('dot', { draw: [shape(rect(0, 0, 20, 10), '#ff0000')] });
  const place = [
    { symbol: stillClip('floor', { draw: [floor] }) },
    { symbol: dot, name: 'dot', x: -50 },
  ];
  const root = stillClip('root', { place });
  const stage = { width: 900, height: 20, frameRate: 12, background: '#ffffff', root };
  const movie = new nine.Movie(nine.actionScriptMovie({ ...stage, features: [nine.bitmaps] }));
  const player = new nine.Player(document.getElementById('host'), movie);
  await player.ready;
  const pixels = () => {
    player.draw();
    const copy = new OffscreenCanvas(900, 20).getContext('2d');
    copy.drawImage(player.viewport.canvas, 0, 0);
    return new Uint32Array(copy.getImageData(0, 0, 900, 20).data.buffer);
  };
  const before = pixels();
  for (let x = 0; x < 950; x += 17) {
    movie.run(() => (movie.root.child('dot')._x = x));
    player.draw();
  }
  const changed = pixels().filter((value, at) => value !== before[at]).length;
  return { colors: new Set(before).size, changed };
}

test.each([0.05, 0.1])('a patch leaves no mark on tiles at a scale of %d', async (scale) => {
  const page = await openHostPage(site, '<div id="host" style="width:900px;height:20px"></div>');
  expect(await page.evaluate(crossTiles, scale)).toEqual({ colors: 2, changed: 0 });
});
