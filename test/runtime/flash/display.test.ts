import { type ClipSymbol, stillClip } from '../../../src/runtime';
import {
  Bitmap,
  BitmapData,
  Event,
  GlowFilter,
  MovieClip,
  Point,
  Shape,
  Sprite,
  get,
  keysOf,
} from '../../../src/runtime/flash';
import { named, play, square } from './playing';

const looping: ClipSymbol = { kind: 'clip', name: 'Looping', frames: 5, layers: [] };

/** `a` is on frames 1 and 2, and `b` on frames 2 and 3. */
const main: ClipSymbol = {
  kind: 'clip',
  name: 'main',
  frames: 3,
  layers: [
    { name: 'b', keyframes: [{ frame: 2, place: [{ symbol: looping, name: 'b' }], label: 'two' }] },
    { name: 'a', keyframes: [{ frame: 1, place: [{ symbol: square, name: 'a' }] }, { frame: 3 }] },
  ],
};

const namesIn = (holder: Sprite) =>
  Array.from({ length: holder.numChildren }, (_, at) => holder.getChildAt(at)?.name);

function playLogged(swfVersion = 10) {
  const log: string[] = [];
  class Looping extends MovieClip {
    constructor() {
      super();
      log.push(`child made, parent on ${(this.parent as MovieClip | null)?.currentFrame}`);
      this.addFrameScript(0, () => log.push('child script'));
    }
  }
  class Main extends MovieClip {
    constructor() {
      super();
      this.addFrameScript(1, () => log.push('main script'));
      for (const type of [Event.ENTER_FRAME, Event.FRAME_CONSTRUCTED, Event.EXIT_FRAME])
        this.addEventListener(type, () => log.push(`${type} ${namesIn(this).join()}`));
    }
  }
  const definitions = named({ Looping, Main });
  const played = play({
    root: main,
    exports: [looping],
    definitions,
    documentClass: 'Main',
    swfVersion,
  });
  log.length = 0;
  return { ...played, log, Looping };
}

describe('a frame', () => {
  const FRAME_2 = [
    'child made, parent on 2',
    'frameConstructed a,b',
    'main script',
    'child script',
    'exitFrame a,b',
  ];

  test('places, then constructs, then runs scripts from the outside in', () => {
    const { tick, log } = playLogged();
    tick();
    expect(log).toEqual(['enterFrame a,', ...FRAME_2]);
  });

  test('is played by a goto before it returns, without enterFrame', () => {
    const { root, log } = playLogged();
    root.gotoAndStop('two');
    expect(log).toEqual(FRAME_2);
  });

  test('waits for the next tick after a goto in SWF 9', () => {
    const { root, log, tick } = playLogged(9);
    root.gotoAndPlay(2);
    expect(log).toEqual([]);
    tick();
    expect(log).toEqual(['enterFrame a,', ...FRAME_2]);
  });

  test('finishes its own script before a goto in it', () => {
    const { root, tick } = play({ root: main });
    const seen: number[] = [];
    root.addFrameScript(1, () => (root.gotoAndStop(3), seen.push(root.currentFrame)));
    tick();
    expect([seen, root.currentFrame]).toEqual([[2], 3]);
  });

  test('goes on after a listener has thrown, and tells of the error', () => {
    const { root, tick, errors } = play();
    const later = jest.fn();
    root.addEventListener(Event.ENTER_FRAME, () => root.getChildAt(9));
    root.addEventListener(Event.ENTER_FRAME, later);
    tick();
    expect(later).toHaveBeenCalledTimes(1);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining('#2006')]);
  });
});

describe('the display list', () => {
  test("names a timeline's children on their holder, for as long as they are there", () => {
    const { root, tick } = play({ root: main });
    expect(get(root, 'a')).toBe(root.getChildAt(0));
    tick(2);
    expect(get(root, 'a')).toBeNull();
  });

  test("keeps a script's child in its place among the timeline's", () => {
    const { root, tick } = play({ root: main });
    root.addChildAt(Object.assign(new Sprite(), { name: 'own' }), 0);
    tick();
    expect(namesIn(root)).toEqual(['own', 'a', 'b']);
    tick(2);
    expect(namesIn(root)).toEqual(['own', 'a']);
  });

  test('lets no timeline take away a child that a script has moved', () => {
    const { root, tick } = play({ root: main });
    tick();
    root.swapChildrenAt(0, 1);
    tick();
    expect(namesIn(root)).toEqual(['b', 'a']);
  });

  test('tells a child that changes parents, and all inside it, in order', () => {
    const { root } = play();
    const [first, second, child, inner] = [new Sprite(), new Sprite(), new Sprite(), new Shape()];
    root.addChild(first).addChild(child).addChild(inner);
    root.addChild(second).x = 30;
    const heard: string[] = [];
    for (const type of ['added', 'removed']) root.addEventListener(type, () => heard.push(type));
    for (const type of ['addedToStage', 'removedFromStage'])
      inner.addEventListener(type, () => heard.push(type));
    second.addChild(child);
    expect(heard).toEqual(['removed', 'removedFromStage', 'added', 'addedToStage']);
    expect([first.numChildren, inner.localToGlobal(new Point()).x]).toEqual([0, 30]);
    expect(() => child.addChild(second)).toThrow('#2150');
  });

  test('keeps depths in the order of the indexes, however often a child goes to the bottom', () => {
    const { root, movie } = play({ root: main });
    for (let count = 0; count < 100; count++) root.addChildAt(new Shape(), 0);
    const depths = movie.root.children.map((child) => child.getDepth());
    expect(new Set(depths).size).toBe(101);
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
  });

  test('plays a clip that is on no display list, from the tick after next', () => {
    const { tick, Looping } = playLogged();
    const orphan = new Looping();
    tick(3);
    expect([orphan.currentFrame, orphan.stage]).toEqual([3, null]);
  });

  test('lets the oldest of very many orphans rest until it is added', () => {
    const { root, tick, Looping } = playLogged();
    const [oldest, ...others] = Array.from({ length: 300 }, () => new Looping());
    tick(3);
    expect([oldest!.currentFrame, others.at(-1)!.currentFrame]).toEqual([1, 3]);
    root.addChild(oldest!);
    tick();
    expect(oldest!.currentFrame).toBe(2);
  });

  test('shows a script nothing of the player', () => {
    const { root, stage } = play({ root: stillClip('main', {}) });
    for (const name of ['movie', 'instance', 'engine', 'holder', '__proto__'])
      expect(get(root, name)).toBeUndefined();
    expect([...keysOf(root), ...keysOf(stage)]).toEqual([]);
  });
});

describe('drawing', () => {
  test('measures and hits what Graphics has drawn', () => {
    const { root } = play();
    const disc = root.addChild(new Shape());
    disc.graphics.lineStyle(4);
    disc.graphics.beginFill(0xff0000);
    disc.graphics.drawCircle(50, 50, 10);
    expect([disc.width, disc.getRect(root).toString()]).toEqual([24, '(x=40, y=40, w=20, h=20)']);
    expect([true, false].map((byShape) => disc.hitTestPoint(39, 39, byShape))).toEqual([
      false,
      true,
    ]);
  });

  test('draws a sprite and its bitmap into a BitmapData', () => {
    play();
    const sprite = new Sprite();
    sprite.graphics.beginFill(0x00ff00);
    sprite.graphics.drawRect(0, 0, 2, 2);
    sprite.addChild(new Bitmap(new BitmapData(2, 2, false, 0x0000ff))).x = 2;
    const pixels = new BitmapData(5, 2, true, 0);
    pixels.draw(sprite);
    expect([0, 3, 4].map((x) => pixels.getPixel32(x, 0))).toEqual([0xff00ff00, 0xff0000ff, 0]);
  });

  test('gives filters as copies', () => {
    const { root, movie } = play();
    root.filters = [new GlowFilter(0x00ff00, 0.3)];
    root.filters[0].blurX = 99;
    expect(root.filters).toEqual([new GlowFilter(0x00ff00, 0.3)]);
    expect(movie.root.effects?.filters).toMatchObject([{ kind: 'glow', blurX: 6 }]);
  });
});

test('a goto in a constructor does not tell of the load before the constructor can listen', () => {
  const heard: string[] = [];
  class Main extends MovieClip {
    constructor() {
      super();
      this.gotoAndStop(2);
      this.loaderInfo!.addEventListener(Event.COMPLETE, ({ type }: Event) => heard.push(type));
    }
  }
  play({ root: main, definitions: named({ Main }), documentClass: 'Main', swfVersion: 10 }).tick();
  expect(heard).toEqual(['complete']);
});
