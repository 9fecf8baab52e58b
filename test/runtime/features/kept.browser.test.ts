// What a player keeps to save work: that it is used, that it is never stale, and that it is let go.
import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();
declare const nine, play, calls;

/** In the page, `play(place, more)` gives a 600 px player, and `calls` counts what canvases are asked. */
async function openStage() {
  const page = await openHostPage(site, '<div id="host" style="width:600px;height:600px"></div>');
  await page.evaluate(() => {
    const counts = (window['calls'] = { fill: 0, createPattern: 0, close: 0 });
    const owners = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D, ImageBitmap];
    for (const { prototype } of owners) {
      for (const name of Object.keys(counts).filter((one) => one in prototype)) {
        const original = prototype[name];
        prototype[name] = function (...given) {
          counts[name]++;
          return original.apply(this, given);
        };
      }
    }
    const host = document.getElementById('host');
    const pixelsOf = ({ viewport }) => {
      const copy = new OffscreenCanvas(600, 600).getContext('2d');
      copy.fillStyle = 'white';
      copy.fillRect(0, 0, 600, 600);
      copy.drawImage(viewport.canvas, 0, 0);
      return copy.getImageData(0, 0, 600, 600).data;
    };
    window['play'] = (place, more) => {
      const stage = { width: 600, height: 600, frameRate: 12, background: '#ffffff' };
      const root = nine.stillClip('root', { place });
      const movie = new nine.Movie(nine.actionScriptMovie({ ...stage, root, ...more }));
      const player = new nine.BasePlayer(host, movie, { paused: true });
      return {
        player,
        root: movie.root,
        /** Draws after each of some changes, and gives the calls of a kind that this took. */
        count(kind, times, change) {
          const before = counts[kind];
          for (let time = 0; time < times; time++) {
            movie.run(() => change(time));
            player.draw();
          }
          return counts[kind] - before;
        },
        /** The most by which a channel differs from the drawing of a player that has kept nothing. */
        async error() {
          const fresh = new nine.BasePlayer(host, movie, { paused: true });
          await fresh.ready;
          fresh.draw();
          const [kept, whole] = [player, fresh].map(pixelsOf);
          fresh.dispose();
          return whole.reduce((most, value, at) => Math.max(most, Math.abs(value - kept[at])), 0);
        },
      };
    };
  });
  return page;
}

test('art that only moves is copied, is painted again when it changes, and is let go', async () => {
  const page = await openStage();
  const found = await page.evaluate(async () => {
    // Wider than a tile, and than the stage.
    const bars = Array.from({ length: 300 }, (_, at) =>
      nine.shape(nine.rect(4 * at, 0, 2, 60), at % 2 ? '#ff0000' : '#0000ff'),
    );
    const dot = nine.stillClip('dot', { draw: [nine.shape(nine.rect(0, 0, 9, 9), '#000000')] });
    const { player, root, count, error } = play([
      { symbol: nine.stillClip('level', { draw: bars }), name: 'level' },
      { symbol: dot, name: 'dot', y: 300 },
    ]);
    const level = root.child('level');
    const scroll = () => (level._x -= 7);
    count('fill', 5, scroll);
    const fills = count('fill', 5, scroll);
    const changes = {
      farAlong: () => (level._x = -500),
      half: () => (level._y = 0.5),
      scale: () => (level._yscale = 200),
      fade: () => (level._alpha = 50),
      tint: () => new nine.Color(level).setRGB(0x00ff00),
    };
    const errors = {};
    for (const [name, change] of Object.entries(changes)) {
      count('fill', 1, change);
      count('fill', 4, scroll);
      errors[name] = await error();
    }
    const closed = count('close', 150, (time) => (root.child('dot')._x = time));
    const again = count('fill', 1, scroll);
    count('fill', 5, scroll);
    player.viewport.canvas.dispatchEvent(new Event('contextrestored'));
    return { fills, errors, closed, again, afterLoss: count('fill', 1, scroll) };
  });
  expect(found.fills).toBe(0);
  // A copy is rounded twice.
  expect(Object.entries(found.errors).filter(([, error]) => Number(error) > 2)).toEqual([]);
  expect(found.closed).toBeGreaterThanOrEqual(5);
  expect([found.again, found.afterLoss]).toEqual([300, 300]);
});

test('art that was kept before its bitmap came is painted again with it', async () => {
  const page = await openStage();
  const error = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 300 });
    canvas.getContext('2d').fillRect(0, 0, 300, 300);
    const bitmap = { name: 'night', width: 300, height: 300, source: canvas.toDataURL() };
    const symbol = nine.stillClip('sky', { draw: [nine.picture(bitmap)] });
    const { player, root, count, error } = play([{ symbol, name: 'sky' }], {
      features: [nine.bitmaps],
    });
    const drift = () => root.child('sky')._x++;
    count('fill', 5, drift);
    await player.ready;
    count('fill', 5, drift);
    return error();
  });
  expect(error).toBe(0);
});

test('a bitmap is decoded when it is first shown, and again if others have taken its room', async () => {
  const page = await openStage();
  const found = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
    canvas.getContext('2d').fillRect(0, 0, 20, 20);
    const source = canvas.toDataURL();
    const place = ['a', 'b', 'c'].map((name) => ({
      symbol: nine.stillClip(name, {
        draw: [nine.picture({ name, width: 20, height: 15, source })],
      }),
      name,
      visible: false,
    }));
    const { player, root, count } = play(place, { features: [nine.bitmaps] });
    await player.ready;
    const atFirst = calls.createPattern;
    const show = (name, drawings) =>
      count('createPattern', drawings, (time) => {
        for (const child of root.children)
          child.set({ _visible: child._name === name, _rotation: time });
      });
    return [atFirst, show('a', 2), show('b', 2), show('c', 130), show('b', 2), show('a', 2)];
  });
  expect(found).toEqual([0, 1, 1, 1, 0, 1]);
});
