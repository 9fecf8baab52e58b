import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();

/**
 * Runs in the page. After each change it gives the pixels that were painted again, and those that
 * then differ from a fresh drawing of the whole stage.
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
  const layers = [
    layer(box('#ff0000', 20, { color: '#000000', width: 12, join: 'miter' }), 'red', 20, 20),
    layer(box('#00ff00', 40), 'green', 30, 30),
    layer(box('#0000ff', 20), 'blue', 360, 360),
    layer(pair, 'pair', 200, 200),
  ];
  const root = { kind: 'clip', name: 'root', frames: 1, layers };
  const stage = { width: 400, height: 400, frameRate: 12, background: '#ffffff', root };
  const movie = new nine.Movie(nine.actionScriptMovie({ ...stage, features: [nine.masks] }));
  const player = new nine.Player(document.getElementById('host'), movie);
  const [red, green, blue, both] = layers.map(({ name }) => movie.root.child(name));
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
    field: () => (field = nine.createTextField(movie.root, 'field', 9, 200, 20, 100, 30)),
    text: () => (field.text = 'Hello'),
    color: () => (field.textColor = '#ff0000'),
    border: () => (field.border = true),
    width: () => (field._width = 20),
  };

  const { canvas } = player.viewport;
  const context = canvas.getContext('2d');
  // The player's own canvas is not made for reading, so each picture is read from a copy.
  const pixels = () => {
    const copy = new OffscreenCanvas(400, 400).getContext('2d');
    copy.drawImage(canvas, 0, 0);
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
    const [painted, patched] = [cleared, pixels()];
    player.viewport.draw();
    return { name, painted, stale: pixels().filter((value, at) => value !== patched[at]).length };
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
