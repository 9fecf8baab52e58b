import { type ButtonSymbol, stillClip } from '../../../src/runtime';
import { SQUARE } from '../timeline/movies';
import { clipOf, play } from './play';

const button: ButtonSymbol = {
  ...{ kind: 'button', name: 'close' },
  ...{ up: SQUARE, over: SQUARE, down: SQUARE, hit: SQUARE },
};

test('attachMovie makes an exported button, with its own handlers and assigned ones', async () => {
  const { movie, traces } = await play(
    `var made = attachMovie("close", "b", 1);
     trace(made + " " + typeof b);
     b._x = 50;
     b.onRelease = function () { trace("assigned"); };`,
    { exports: [{ ...button, on: { release: 'own' } }], scripts: { own: 'trace("own");' } },
  );
  movie.pointer.click([55, 5]);
  expect(traces).toEqual(['_level0.b object', 'own', 'assigned']);
});

describe('unloadMovie', () => {
  const kid = stillClip('kid', { draw: SQUARE });
  const box = stillClip('box', {
    place: [{ symbol: kid, name: 'kid', onClipEvent: { unload: 'kidUnload' } }],
  });
  const onClipEvent = { load: 'load', enterFrame: 'frame' };
  const root = clipOf('main', {
    script: 'main',
    place: [{ symbol: box, name: 'box', x: 5, onClipEvent }],
  });
  const scripts = {
    kidUnload: 'trace("kid goes");',
    load: 'trace("load");',
    frame: 'trace([_x, _width, _currentframe, v, w, kid]);',
  };

  test("takes a clip's children, variables and handlers, and leaves its place and its clip events", async () => {
    const { movie, traces, errors } = await play(
      `box.v = 9;
       box.addProperty("w", function () { return 1; }, null);
       box.onUnload = function () { trace("goes with " + this.v); };
       box.onEnterFrame = function () { this.unloadMovie(); trace("still " + this.kid); };`,
      { root, scripts },
    );
    for (let tick = 0; tick < 3; tick++) movie.tick();
    expect(errors).toEqual([]);
    expect(traces).toEqual([
      ...['load', '5,10,1,9,1,_level0.box.kid', 'still _level0.box.kid'],
      ...['kid goes', 'goes with 9', 'load', '5,0,0,undefined,undefined,undefined'],
    ]);
  });

  test('from onClipEvent (load) comes once a frame', async () => {
    const load = 'trace("load"); this.unloadMovie();';
    const { movie, traces } = await play('', { root, scripts: { ...scripts, load } });
    movie.tick();
    expect(traces).toEqual(['load', 'kid goes', 'load']);
  });
});

test("a SWF's own limits hold in place of Flash's usual ones", async () => {
  const { traces, errors } = await play(
    'function down(n) { if (n > 298) trace(n); down(n + 1) } down(1)',
    { stage: { scriptLimits: { depth: 300, seconds: 20 } } },
  );
  expect(traces).toEqual(['299']);
  expect(errors[0]!.message).toMatch(/went 300 calls deep/);
});

test('a stage that starts elsewhere shifts the picture and the pointer, and no script can tell', async () => {
  const root = clipOf('main', { script: 'main', place: [{ symbol: button, name: 'b' }] });
  const { movie, traces } = await play(
    `b.onRelease = function () {
       var there = { x: 1, y: 2 }, back = { x: 1, y: 2 };
       localToGlobal(there);
       globalToLocal(back);
       trace([_x, _y, _xmouse, _ymouse, there.x, there.y, back.x, back.y]);
       _x = 1;
     };`,
    { root, stage: { origin: [-30, -40] } },
  );
  movie.pointer.click([35, 46]);
  expect(traces).toEqual(['0,0,5,6,1,2,1,2']);
  expect(movie.root.child('b')!.stageMatrix).toMatchObject({ tx: 31, ty: 40 });
});

test('a function whose clip is gone takes _parent and _target from the clip that it is called on', async () => {
  const exports = [clipOf('maker', { script: 'make' })];
  const { movie, traces } = await play(
    `createEmptyMovieClip("heir", 1); attachMovie("maker", "maker", 2);
     onEnterFrame = function () { maker.removeMovieClip(); heir.f(); };`,
    { exports, scripts: { make: '_root.heir.f = function () { trace([_target, _parent]); };' } },
  );
  movie.tick();
  expect(traces).toEqual(['/heir,_level0']);
});

test("a field shows a plain object's variable when the scripts are over, and has no negative size", async () => {
  const { movie, traces } = await play(
    `createTextField("f", 1, 0, 0, -50, -20); o = { v: "old" }; f.variable = "o.v"; o.v = "new";
     onEnterFrame = function () { trace([f.text, f._width, f._height]); };
     onEnterFrame();`,
  );
  movie.tick();
  expect(traces).toEqual(['old,50,20', 'new,50,20']);
});

test("an evicted clip's unload script may call its methods, although a button has its path", async () => {
  const place = [{ symbol: stillClip('box', {}), name: 'a', onClipEvent: { unload: 'bye' } }];
  const { errors, traces } = await play('attachMovie("close", "a", -16383);', {
    root: clipOf('main', { script: 'main', place }),
    exports: [button],
    scripts: { bye: 'trace("bye"); this.duplicateMovieClip("b", 1);' },
  });
  expect([traces, errors]).toEqual([['bye'], []]);
});
