import { PNG } from 'pngjs';
import { SOUNDS } from '../../../assets/sounds';
import { wavDataUri } from '../../../assets/synth';
import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();
const [WHITE, RED, GREEN, BLUE] = ['255,255,255', '255,0,0', '0,255,0', '0,0,255'];

/** In the page, `show(layers, more)` plays a 100 px movie and `at(x, y)` reads what is drawn. */
async function openStage(options = {}) {
  const body =
    '<div id="host" style="width:100px;height:100px"></div><div style="height:3000px"></div>';
  const page = await openHostPage(site, body, options);
  await page.evaluate(() => {
    const { Movie, Player, stillClip, shape, rect } = window['nine'];
    window['box'] = (fill, size = 100) =>
      stillClip('box', { draw: [shape(rect(0, 0, size, size), fill)] });
    window['layer'] = (placement, more) => ({
      name: 'layer',
      keyframes: [{ frame: 1, place: [placement] }],
      ...more,
    });
    window['show'] = async (layers, more = {}, frames = 1) => {
      window['player']?.dispose();
      const root = { kind: 'clip', name: 'root', frames, layers };
      const movie = new Movie({
        width: 100,
        height: 100,
        frameRate: 20,
        background: '#ffffff',
        root,
        ...more,
      });
      window['player'] = new Player(document.getElementById('host'), movie);
      await window['player'].ready;
      return movie;
    };
    window['at'] = (...points) => {
      window['player'].draw();
      const context = new OffscreenCanvas(100, 100).getContext('2d', { willReadFrequently: true })!;
      context.fillStyle = 'white';
      context.fillRect(0, 0, 100, 100);
      context.drawImage(window['player'].viewport.canvas, 0, 0);
      return points.map(([x, y]) => context.getImageData(x, y, 1, 1).data.slice(0, 3).join());
    };
  });
  return page;
}
declare const nine, box, layer, show, at, player;

test('tints combine down the tree, on fills and gradients, and leave a twin alone', async () => {
  const page = await openStage();
  const seen = await page.evaluate(async () => {
    const symbol = box(nine.linear([0, 0], [40, 0], '#ff0000', '#ff0000'), 40);
    const pair = nine.stillClip('pair', {
      place: [
        { symbol, name: 'inner' },
        { symbol, x: 50 },
      ],
    });
    const movie = await show([layer({ symbol: pair, name: 'pair' }), layer({ symbol, y: 50 })]);
    const points = [
      [20, 20],
      [70, 20],
      [20, 70],
    ];
    new nine.Color(movie.root.clip('pair').child('inner')).setRGB(0x00ff00);
    const first = at(...points);
    new nine.Color(movie.root.clip('pair')).setTransform({ ra: 0, bb: 255 });
    return [first, at(...points)];
  });
  expect(seen).toEqual([
    [GREEN, RED, RED],
    ['0,255,255', BLUE, RED],
  ]);
});

test('a line is a pixel wide at least, and keeps its width when squashed', async () => {
  const page = await openStage();
  const seen = await page.evaluate(async () => {
    const thread = (width) =>
      nine.stillClip('thread', { draw: [nine.line(nine.path('M0 0H9000'), '#0000ff', width)] });
    await show([
      layer({ symbol: thread(0), y: 10.5 }),
      layer({ symbol: thread(2), y: 20.5, scaleX: 0.01, scaleY: 0.01 }),
      layer({ symbol: thread(10), y: 50, scaleY: 0.01 }),
    ]);
    return at([40, 10], [40, 11], [40, 20], [40, 52], [40, 56]);
  });
  expect(seen).toEqual([BLUE, WHITE, BLUE, BLUE, WHITE]);
});

test('masks show only their opening, and are not drawn', async () => {
  const page = await openStage();
  const seen = await page.evaluate(async () => {
    const holes = nine.stillClip('holes', {
      place: [0, 10].map((x) => ({ symbol: box('#000000', 20), x })),
    });
    const movie = await show(
      [
        layer({ symbol: holes }, { masks: 1 }),
        layer({ symbol: box('#ff0000') }),
        layer({ symbol: box('#00ff00'), name: 'grass' }),
      ],
      { features: [nine.masks] },
    );
    const points = [
      [5, 5],
      [15, 5],
      [50, 50],
      [90, 90],
    ];
    const first = at(...points);
    const lens = movie.root.createEmptyMovieClip('lens', 1);
    nine.penOf(lens).beginFill('#000000').lineTo(30, 0).lineTo(0, 30).endFill();
    nine.setMask(movie.root.child('grass'), lens);
    lens.set({ _x: 45, _y: 45 });
    return [first, at(...points)];
  });
  expect(seen).toEqual([
    [RED, RED, GREEN, GREEN],
    [RED, RED, GREEN, WHITE],
  ]);
});

test('bitmaps are scaled, tiled, tinted and given their alpha; a lost one is named', async () => {
  const png = (...data) => {
    const image = Object.assign(new PNG({ width: 2, height: 1 }), { data: Buffer.from(data) });
    return `data:image/png;base64,${PNG.sync.write(image).toString('base64')}`;
  };
  const sources = [png(255, 0, 0, 255, 0, 0, 255, 255), png(0, 0, 0, 0, 0, 0, 0, 255)];
  const page = await openStage();
  const seen = await page.evaluate(async ([source, alpha]) => {
    const bitmap = { name: 'flag', width: 2, height: 1, source };
    const matrix = { a: 10, b: 0, c: 0, d: 20, tx: 0, ty: 0 };
    const row = (y, fill, more = {}) =>
      layer({
        symbol: nine.stillClip('row', {
          draw: [nine.shape(nine.rect(0, 0, 100, 20), { kind: 'bitmap', bitmap, matrix, ...fill })],
        }),
        y,
        ...more,
      });
    await show(
      [
        row(0, { tiled: true }),
        row(20, {}, { tint: { multiply: [0, 1, 1], add: [0, 255, 0, 0] } }),
        row(40, { bitmap: { ...bitmap, alpha } }),
        row(60, { bitmap: { ...bitmap, name: 'lost', source: 'data:,' } }),
      ],
      { features: [nine.bitmaps] },
    );
    return at([45, 10], [55, 10], [5, 30], [5, 50], [15, 50], [5, 70]);
  }, sources);
  expect(seen).toEqual([RED, BLUE, GREEN, WHITE, BLUE, WHITE]);
  expect(site.console.splice(0)).toEqual(['warning: Bitmap "lost" could not be loaded']);
});

test('gradients can be squashed and repeated', async () => {
  const page = await openStage();
  const seen = await page.evaluate(async () => {
    const stops = [
      [0, '#ff0000'],
      [0.5, '#ff0000'],
      [0.5, '#0000ff'],
      [1, '#0000ff'],
    ];
    const matrix = { a: 4, b: 0, c: 0, d: 1, tx: 50, ty: 50 };
    await show([
      layer({ symbol: box({ kind: 'radial', center: [0, 0], radius: 20, stops, matrix }) }),
    ]);
    const oval = at([85, 50], [50, 65]);
    await show([
      layer({
        symbol: box({
          kind: 'linear',
          from: [0, 0],
          to: [10, 0],
          stops,
          matrix,
          spread: 'reflect',
        }),
      }),
    ]);
    return [oval, at([60, 5], [80, 5], [40, 5], [20, 5])];
  });
  expect(seen).toEqual([
    [RED, BLUE],
    [RED, BLUE, RED, BLUE],
  ]);
});

test('a script that throws is reported, and the player plays on', async () => {
  const page = await openStage();
  await page.evaluate(async () => {
    const movie = await show([layer({ symbol: box('#ff0000', 10), name: 'a' })]);
    movie.run(() => {
      movie.root.clip('a').onEnterFrame = function () {
        if (++this._x === 1) throw new Error('boom');
      };
    });
  });
  await page.waitForFunction(() => player.movie.root.clip('a')._x > 2);
  expect(site.console.splice(0)).toEqual([
    expect.stringContaining('boom, in _root.a (symbol "box"), frame 1'),
  ]);
});

test('keys that the movie reads do not scroll the page, and are let go with the window', async () => {
  const page = await openStage();
  await page.evaluate(async () => {
    const Key = (window['Key'] = (await show([])).use(nine.keys));
    window['prevented'] = [];
    Key.isDown(Key.DOWN);
    addEventListener('keydown', (event) => window['prevented'].push(event.defaultPrevented));
  });
  await page.keyboard.down('ArrowDown');
  await page.keyboard.down('a');
  const read = () => [window['Key'].isDown(40), window['Key'].getAscii(), window['prevented']];
  expect(await page.evaluate(read)).toEqual([true, 97, [true, false]]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await page.evaluate(read))[0]).toBe(false);
});

test('a finger drags a clip, and the cursor can be hidden', async () => {
  const page = await openStage({ hasTouch: true });
  await page.evaluate(async () => {
    const movie = await show([layer({ symbol: box('#ff0000', 20), name: 'a', y: 60 })]);
    const a = movie.root.clip('a');
    a.set({ onPress: () => nine.startDrag(a), onRelease: () => nine.stopDrag(movie) });
    movie.run(() => movie.use(nine.mouse).hide());
  });
  // The browser learns of a touch listener only once it has painted.
  await page.screenshot();
  const touch = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: 10, y: 70 }],
    ['touchMove', { x: 20, y: 40 }],
    ['touchMove', { x: 50, y: 15 }],
    ['touchEnd'],
  ]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints } as never);
  }
  const state = () => [
    player.movie.root.clip('a').pose,
    scrollY,
    player.viewport.canvas.style.cursor,
  ];
  expect(await page.evaluate(state)).toMatchObject([{ x: 40, y: 5 }, 0, 'none']);
});

test('a movie that lays itself out is told the size of its host, and is not scaled', async () => {
  const page = await openStage();
  await page.evaluate(async () => {
    const movie = await show([layer({ symbol: box('#ff0000', 20) })]);
    const Stage = Object.assign(movie.use(nine.stageSize), { scaleMode: 'noScale', align: 'TL' });
    movie.run(() =>
      Stage.addListener({ onResize: () => (window['size'] = [Stage.width, Stage.height]) }),
    );
    document.getElementById('host')!.style.cssText += 'width:300px;height:200px';
  });
  expect(await (await page.waitForFunction(() => window['size'])).jsonValue()).toEqual([300, 200]);
  expect(await page.evaluate(() => at([15, 15], [25, 15]))).toEqual([RED, WHITE]);
});

test('music from frame 1 starts at the first gesture, at its volume and pan, and can be stopped', async () => {
  const page = await openStage();
  await page.evaluate(async (source) => {
    const movie = await show([], {
      features: [nine.sounds],
      sounds: [{ name: 'tune', source, duration: 400 }],
    });
    const sound = (window['sound'] = new nine.Sound(movie));
    movie.run(() => {
      sound.attachSound('tune');
      sound.setVolume(50);
      sound.setPan(-100);
      sound.start(0, 9999);
    });
  }, wavDataUri(SOUNDS.winsound()));
  await page.mouse.click(50, 50);
  const playing = () =>
    window['createjs'].Sound?._instances.map(({ volume, pan, loop }) => [volume, pan, loop > 1000]);
  await page.waitForFunction(() => window['createjs'].Sound?._instances.length);
  expect(await page.evaluate(playing)).toEqual([[0.5, -1, true]]);
  await page.evaluate(() => player.movie.run(() => window['sound'].stop()));
  expect(await page.evaluate(playing)).toEqual([]);
});

test('a stream is heard, but not while the player is paused', async () => {
  const page = await openStage();
  await page.evaluate(async (source) => {
    const sound = { sound: { name: 'talk', source, duration: 1000 }, sync: 'stream' };
    await show(
      [{ name: 'talk', keyframes: [{ frame: 1, sound }] }],
      { features: [nine.sounds], frameRate: 0.01 },
      2,
    );
  }, wavDataUri(SOUNDS.winsound()));
  await page.mouse.click(50, 50);
  const count = (wanted) => window['createjs'].Sound?._instances.length === wanted;
  await page.waitForFunction(count, 1);
  expect(
    await page.evaluate(() => ((player.paused = true), window['createjs'].Sound._instances.length)),
  ).toBe(0);
});
