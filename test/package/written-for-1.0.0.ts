// A program that follows the manual of release 1.0.0. Later releases must compile and run it too.
import {
  type Art,
  Button,
  type ButtonSymbol,
  Clip,
  type ClipSymbol,
  type Color,
  type Ease,
  type Fill,
  type FrameScript,
  type GraphicSymbol,
  Instance,
  type Keyframe,
  type Layer,
  type LibrarySymbol,
  Movie,
  type MovieDefinition,
  type MovieListeners,
  type MovieOptions,
  type Path,
  type Placement,
  Player,
  type PlayerOptions,
  type Point,
  RunawayError,
  type Shape,
  type Stroke,
  SymbolError,
  type Text,
  circle,
  ellipse,
  line,
  linear,
  path,
  polygon,
  radial,
  rect,
  roundRect,
  shape,
  stillClip,
  text,
} from 'nine-stones';

function same(what: string, found: unknown, expected: unknown): void {
  const [a, b] = [JSON.stringify(found), JSON.stringify(expected)];
  if (a !== b) throw new Error(`${what}: expected ${b}, found ${a}`);
}

function thrownBy(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}

const red: Color = '#ff0000';
const corner: Point = [0, 0];
const stroke: Stroke = { color: '#00000080', width: 1 };
const fills: Fill[] = [
  red,
  linear(corner, [9, 0], red, '#0000ff'),
  radial(corner, 9, red, '#0000ff'),
];
const paths: Path[] = [
  roundRect(0, 0, 9, 9, 2),
  circle(5, 5, 4),
  ellipse(5, 5, 4, 2),
  polygon([corner, [9, 0], [0, 9]]),
  path('M 0 0 L 9 0 Q 9 9 0 9 Z'),
];
const square: Shape = shape(rect(0, 0, 10, 10), red);
const words: Text = text('Hi', [0, 9], { size: 9, color: red, align: 'left', bold: true });
const art: Art[] = [
  ...paths.map((outline, index) => shape(outline, fills[index % 3], stroke)),
  line(path('M 0 0 L 9 9'), red, 2),
  words,
];

const picture: GraphicSymbol = { kind: 'graphic', name: 'picture', art };
const key: ButtonSymbol = {
  kind: 'button',
  name: 'key',
  up: [square],
  over: art,
  down: [],
  hit: [square],
};
const box: ClipSymbol = stillClip('box', { draw: [square] });
const place = (symbol: LibrarySymbol, rest: Omit<Placement, 'symbol'>): Placement[] => [
  { symbol, ...rest },
];
const ease: Ease = 'quadIn';
const slide: Keyframe[] = [
  {
    frame: 1,
    place: place(box, { name: 'box', y: 20, onClipEvent: { load: 'note' } }),
    tween: ease,
  },
  { frame: 5, place: place(box, { name: 'box', x: 80, y: 20 }), label: 'end' },
];
const turned = { x: 50, y: 50, scaleX: 2, scaleY: 0.5, rotation: 90, alpha: 0.5 };
const layers: Layer[] = [
  { name: 'actions', keyframes: [{ frame: 5, script: 'finish' }] },
  { name: 'box', keyframes: slide },
  {
    name: 'key',
    keyframes: [{ frame: 1, place: place(key, { name: 'key', x: 90, on: { release: 'note' } }) }],
  },
  { name: 'art', keyframes: [{ frame: 1, place: place(picture, turned) }] },
];
const finish: FrameScript = (clip) => {
  clip.stop();
  clip.movie.trace(clip.movie.random(7));
  clip.movie.startSound('ping');
};
const definition: MovieDefinition = {
  width: 100,
  height: 100,
  frameRate: 60,
  background: '#ffffff',
  root: { kind: 'clip', name: 'main', frames: 5, layers },
  exports: [box],
  scripts: { finish, note: (clip) => clip.movie.trace(clip.path) },
};

function playheads(): void {
  const heard: string[] = [];
  const listeners: MovieListeners = {
    script: ({ name, cause, frame, clip }) =>
      heard.push(`${name} ${cause} ${typeof frame} ${clip.symbol.name}`),
    trace: (message) => heard.push(message),
    sound: (name) => heard.push(name),
  };
  const options: MovieOptions = { swfVersion: 7, random: (n) => n - 1, listeners };
  const movie = new Movie(definition, options);
  const { root } = movie;
  let updates = 0;
  const stopListening = movie.listen({ update: () => updates++ });
  movie.tick();
  stopListening();
  movie.tick();
  same('updates', updates, 1);
  same('a tween', [root.clip('box')?._x, root._currentframe, root._totalframes], [20, 3, 5]);
  same(
    'letter case',
    [root.clip('BOX'), new Movie(definition).root.clip('BOX')?._name],
    [null, 'box'],
  );
  movie.run(() => root.gotoAndPlay('end'));
  same('events', heard, [
    'note load number box',
    '_root.box',
    'finish frame number main',
    '6',
    'ping',
  ]);
  same('idle', [movie.isIdle, root.isPlaying], [true, false]);
  const frames = [
    () => root.gotoAndStop(2),
    () => root.nextFrame(),
    () => root.prevFrame(),
    () => root.play(),
  ].map((change) => {
    movie.run(change);
    return root._currentframe;
  });
  same('gotos', [frames, movie.isIdle], [[2, 3, 2, 2], false]);
}

function clips(): void {
  const movie = new Movie(definition);
  const { root } = movie;
  const a: Clip = root.attachMovie('box', 'a', root.getNextHighestDepth(), { _x: 30, lives: 3 })!;
  const b = a.duplicateMovieClip('b', 5)!;
  a.swapDepths(b);
  b.swapDepths(7);
  same('depths', [a.getDepth(), root.getInstanceAtDepth(7)?._name], [5, 'b']);
  same('family', [a._parent === root, a._root === root, a instanceof Clip], [true, true, true]);
  a.vars.score = 'many';
  a.set({ _y: 40, level: 2 });
  same('variables', [a.vars.lives, a.vars.score, a.vars.level], [3, 'many', 2]);
  same('hits', [a.hitTest(35, 45), a.hitTest(35, 45, true), a.hitTest(5, 5)], [true, true, false]);
  a.draw(shape(rect(20, 0, 5, 5), red));
  same('drawing', a.hitTest(52, 42, true), true);
  a.clear();
  same('clearing', a.hitTest(52, 42, true), false);

  a._x = 1.234;
  a._y = '2';
  a._xscale = 200;
  a._yscale = 50;
  a._rotation = 270;
  a._alpha = 50;
  a._visible = 0;
  a._name = 'c';
  same(
    'properties',
    [a._x, a._y, a._xscale, a._yscale, a._rotation, a._alpha, a._visible, root.clip('c') === a],
    [1.2, 2, 200, 50, -90, 50, false, true],
  );
  same('pose', a.pose, { x: 1.2, y: 2, scaleX: 2, scaleY: 0.5, rotation: -90, alpha: 0.5 });
  same(
    'points',
    [b.localToGlobal([1, 2]), b.globalToLocal([31, 2])],
    [
      [31, 2],
      [1, 2],
    ],
  );

  const heard: string[] = [];
  b.onEnterFrame = () => heard.push('enterFrame');
  b.onUnload = () => heard.push('unload');
  movie.tick();
  movie.run(() => b.removeMovieClip());
  movie.tick();
  same('clip events', [heard, root.clip('b')], [['enterFrame', 'unload'], null]);
}

function buttons(): void {
  const { root, pointer } = new Movie(definition);
  const button: Instance = root.child('key')!;
  same('classes', [button instanceof Button, button instanceof Instance], [true, true]);
  const heard: string[] = [];
  const events = [
    'onRollOver',
    'onPress',
    'onDragOut',
    'onDragOver',
    'onRelease',
    'onReleaseOutside',
    'onRollOut',
  ] as const;
  for (const event of events) button[event] = () => heard.push(event);
  const on: Point = [95, 5];
  pointer.moveTo(on);
  same('hover', [(button as Button).state, pointer.wantsHandCursor], ['over', true]);
  button.useHandCursor = false;
  same('cursor', pointer.wantsHandCursor, false);
  pointer.down();
  pointer.moveTo(corner);
  pointer.moveTo(on);
  pointer.up();
  pointer.moveTo(corner);
  pointer.moveTo(on);
  pointer.down();
  pointer.moveTo(corner);
  pointer.up();
  same('button events', [...new Set(heard)].sort(), [...events].sort());
  heard.length = 0;
  pointer.click(on);
  same('a click', heard, ['onRollOver', 'onPress', 'onRelease', 'onRollOut']);
  heard.length = 0;
  button.enabled = false;
  pointer.click(on);
  same('disabled', heard, []);
}

function errors(): void {
  const malformed = { ...definition, root: { ...definition.root, frames: 0 } };
  same('SymbolError', thrownBy(() => new Movie(malformed)) instanceof SymbolError, true);
  const keyframes = [1, 2].map((frame) => ({ frame, script: 'flip' }));
  const root: ClipSymbol = {
    kind: 'clip',
    name: 'loop',
    frames: 2,
    layers: [{ name: 'a', keyframes }],
  };
  const flip: FrameScript = (clip) => clip.gotoAndStop(3 - clip._currentframe);
  same(
    'RunawayError',
    thrownBy(() => new Movie({ ...definition, root, scripts: { flip } })) instanceof RunawayError,
    true,
  );
}

export function checkTimeline(): string {
  for (const check of [playheads, clips, buttons, errors]) check();
  same('the global', typeof createjs.Tween, 'function');
  return 'the timeline works';
}

export async function checkPlayer(host: HTMLElement): Promise<string> {
  const options: PlayerOptions = {
    sounds: { ping: 'ping.wav', pong: () => 'pong.wav' },
    safeArea: { x: 0, y: 0, width: 50, height: 100 },
    touchAim: ([x, y]) => [x, y],
    paused: true,
    interactive: false,
  };
  const player = new Player(host, new Movie(definition), options);
  const { movie, viewport, speaker } = player;
  speaker.muted = true;
  player.draw();
  const stage: createjs.Stage = viewport.stage;
  same('the stage', [stage instanceof createjs.Stage, viewport.bounds.width], [true, 100]);
  same(
    'the player',
    [player.paused, speaker.muted, host.contains(viewport.canvas)],
    [true, true, true],
  );
  await new Promise((resolve) => {
    movie.listen({ sound: resolve });
    player.paused = false;
  });
  const copy = new OffscreenCanvas(100, 100).getContext('2d')!;
  player.draw();
  copy.drawImage(viewport.canvas, 0, 0, 100, 100);
  same('the picture', [...copy.getImageData(85, 25, 1, 1).data], [255, 0, 0, 255]);
  player.dispose();
  same('disposing', host.querySelector('canvas'), null);
  return 'the player works';
}
