// One small movie on each of three players, for running a row of the look-up table. Each gives the same
// account of it: what is traced, and the state of the clips at the start and after each input.
import { Clip, Movie, rect, shape, stillClip } from '../../src/runtime';
import * as features from '../../src/runtime/features';
import { clip, holding, layer } from '../../src/course/lessons/set';
import { withKeyboard } from '../../src/workshop/lockstep/keys';
import { type Input, give } from '../../src/workshop/lockstep/lockstep';
import { EXPOSE_PRELUDE } from '../../src/workshop/lockstep/ruffle/frame';
import { publish } from '../../src/workshop/publisher/publish';

/** The main timeline is 10 pixels to the right, and stock's stage is scaled, to tell the spaces apart. */
export const INPUTS: Input[] = [
  'tick',
  [90, 40],
  'down',
  'up',
  { keyDown: 'ArrowLeft' },
  'tick',
  { keyUp: 'ArrowLeft' },
  [5, 95],
  'tick',
];

const box = (size: number) => [shape(rect(0, 0, size, size), '#646464')];
const piece = stillClip('piece', { draw: box(4) });
const symbol = clip(
  'mc',
  5,
  layer('art', { frame: 1, draw: box(12) }, { frame: 4, label: 'Win', draw: box(12) }),
);

function stageWith(handlers) {
  const root = clip(
    'main',
    9,
    layer('actions', { frame: 1, script: 'start' }),
    holding(
      'clips',
      { symbol: stillClip('floor', { draw: box(40) }), name: 'floor', x: 55, y: 20 },
      { symbol: piece, name: 'gui', x: 20, y: 70 },
      { symbol: piece, name: 'dian0', x: 30, y: 70 },
      { symbol, name: 'mc', x: 74, y: 34, ...handlers },
    ),
  );
  return {
    width: 100,
    height: 100,
    frameRate: 12,
    background: '#ffffff' as const,
    root,
    exports: [piece],
  };
}

const FLASH_SET_UP = `
  _x = 10; i = 0; n = 7; main = this; mc.gotoAndStop(2);
  function nameOf(what) { return what == main ? "main" : what._name; }
  function f() { trace("f on " + nameOf(this)); }
  floor.onRelease = f;
  expose("state", function () {
    var clips = [], lines = [main._currentframe + " " + main.step];
    for (var key in main) if (typeof main[key] == "movieclip" && main[key]._parent == main && main[key]._name == key) clips.push(main[key]);
    clips.sort(function (a, b) { return a.getDepth() - b.getDepth(); });
    for (var k = 0; k < clips.length; k++) {
      var c = clips[k];
      lines.push([c._name, c._currentframe, c._x, c._y, c._xscale, c._yscale, c._rotation, c._alpha, c._visible].join(" "));
    }
    return lines.join(", ");
  });`;

/** `on (event) { … }` and `onClipEvent (event) { … }` go on `mc`. */
export function swfOf(code: string): Uint8Array {
  const [, kind, event, handler = ''] = /^(on|onClipEvent) \((.+?)\) \{(.*)\}$/.exec(code) ?? [];
  const scripts = { start: FLASH_SET_UP + (kind ? '' : code), handler };
  const stage = stageWith(kind && { [kind]: { [event.replaceAll('"', '')]: 'handler' } });
  return publish(stage, { version: 7, scripts, prelude: EXPOSE_PRELUDE });
}

/** Runs in the browser. */
export function playInRuffle(ruffle, inputs) {
  return [undefined, ...inputs].flatMap((input) => {
    if (Array.isArray(input)) ruffle.pointer.moveTo(input);
    else if (input === 'tick') ruffle.tick();
    else if (input?.keyDown) ruffle.keyboard.down(input.keyDown);
    else if (input?.keyUp) ruffle.keyboard.up(input.keyUp);
    else if (input) ruffle.pointer[input]();
    return [...ruffle.takeTraces(), ruffle.call('state')];
  });
}

/** Code in braces is a placement, and gives `mc` its handlers. */
export function playOnRuntime(code: string): string[] {
  const account: string[] = [];
  const trace = (value) => account.push(String(value));
  const isPlacement = code.startsWith('{');
  const start = (root) => {
    const nameOf = (what) => (what === root ? 'main' : what?._name);
    const f = function (this: unknown) {
      trace(`f on ${nameOf(this)}`);
    };
    const mc = root.clip('mc');
    root._x = 10;
    mc.gotoAndStop(2);
    root.clip('floor').onRelease = f;
    const given = { ...features, clip: root, mc, i: 0, n: 7, f, nameOf, trace };
    if (!isPlacement) new Function(...Object.keys(given), code)(...Object.values(given));
  };
  const scripts = { start, play: (mc) => mc.play(), move: (mc) => (mc._x += 2) };
  const stage = stageWith(isPlacement && new Function('symbol', `return ${code}`)(symbol));
  const sounds = [{ name: 'win', source: '', duration: 30 }];
  const definition = { ...stage, scripts, sounds, features: [features.keys, features.sounds] };
  const movie = new Movie(definition, { swfVersion: 7, listeners: { trace } });
  for (const input of [undefined, ...INPUTS]) {
    if (input) give(withKeyboard(movie), input);
    const { root } = movie;
    const clips = root.children
      .filter((c) => c instanceof Clip)
      .map((c) =>
        [
          c._name,
          c._currentframe,
          c._x,
          c._y,
          c._xscale,
          c._yscale,
          c._rotation,
          c._alpha,
          c._visible,
        ].join(' '),
      );
    trace([`${root._currentframe} ${root.vars.step}`, ...clips].join(', '));
  }
  return account;
}

/** Runs in a page that has loaded CreateJS as it is published. */
export function playOnStock([code, inputs]): string[] {
  const cjs = window['createjs'] as typeof createjs;
  const account: string[] = [];
  const trace = (value) => account.push(String(value));
  const make = (frames: number, size: number, props = {}) => {
    const made = new cjs.MovieClip();
    const art = new cjs.Shape(new cjs.Graphics().beginFill('#646464').drawRect(0, 0, size, size));
    made.timeline.addTween(cjs.Tween.get(art, { paused: true }).wait(frames));
    made.timeline.addLabel('Win', 3);
    made.gotoAndPlay(0);
    return made.set({ loop: -1, ...props });
  };
  const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
  canvas.style.cssText = 'position: absolute; left: 0; top: 0; width: 100px';
  document.body.replaceChildren(canvas);
  const stage = new cjs.Stage(canvas).set({ scale: 2 });
  const root = stage.addChild(make(9, 0, { name: 'main', x: 10 }));
  const floor = root.addChild(make(1, 40, { name: 'floor', x: 55, y: 20 }));
  root['gui'] = root.addChild(make(1, 4, { name: 'gui', x: 20, y: 70 }));
  root.addChild(make(1, 4, { name: 'dian0', x: 30, y: 70 }));
  const mc = root.addChild(make(5, 12, { name: 'mc', x: 74, y: 34 }));
  mc.gotoAndStop(1);
  const nameOf = (what) => what?.name || undefined;
  const f = function (this: unknown) {
    trace(`f on ${nameOf(this)}`);
  };
  floor.on('click', f);
  const lib = {
    piece: function () {
      return make(1, 4);
    },
  };
  // The page's clock, made to go as Ruffle's does: by ticks, with timers served up to the next.
  const FRAME = 1000 / 12;
  let now = 0;
  const intervals = new Map<number, { call: () => void; ms: number; due: number }>();
  const clock = {
    performance: { now: () => now },
    setInterval: (call, ms) => intervals.set(1, { call, ms, due: now + ms }).size,
    clearInterval: (id) => intervals.delete(id),
  };
  const tick = () => {
    now += FRAME;
    stage.update();
    for (const each of intervals.values())
      for (; each.due < now + FRAME; each.due += each.ms) each.call();
  };
  const given = {
    root,
    stage,
    mc,
    lib,
    i: 0,
    n: 7,
    f,
    nameOf,
    trace,
    console: { log: trace },
    ...clock,
  };
  new Function(...Object.keys(given), code).apply(root, Object.values(given));

  const left = { key: 'ArrowLeft', keyCode: 37 };
  let place = {};
  const send = (type: string) =>
    canvas.dispatchEvent(new MouseEvent(type, { ...place, bubbles: true }));
  for (const input of [undefined, ...inputs]) {
    if (Array.isArray(input)) {
      place = { clientX: input[0], clientY: input[1] };
      send('mousemove');
      // What the timer of `enableMouseOver` calls.
      stage['_testMouseOver']();
    } else if (input === 'tick') tick();
    else if (input?.keyDown) dispatchEvent(new KeyboardEvent('keydown', left));
    else if (input?.keyUp) dispatchEvent(new KeyboardEvent('keyup', left));
    else if (input) send(`mouse${input}`);
    const clips = root.children
      .filter((c) => c instanceof cjs.MovieClip)
      .map((c) =>
        [
          c.name,
          c.currentFrame + 1,
          c.x,
          c.y,
          100 * c.scaleX,
          100 * c.scaleY,
          c.rotation,
          100 * c.alpha,
          c.visible,
        ].join(' '),
      );
    trace([`${root.currentFrame + 1} ${root['step']}`, ...clips].join(', '));
  }
  stage.enableDOMEvents(false);
  return account;
}
