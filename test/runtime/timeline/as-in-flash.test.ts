import { line, text } from '../../../src/runtime/symbols/art';
import { tint } from '../../../src/runtime/symbols/color';
import { Movie } from '../../../src/runtime/timeline/movie';
import { RunawayError } from '../../../src/runtime/timeline/queue';
import { stillClip } from '../../../src/runtime/symbols/symbol';
import { SQUARE, clip, holding, play } from './movies';

const box = stillClip('box', { draw: SQUARE });
const button = (more) => ({
  kind: 'button',
  name: 'b',
  up: [],
  over: [],
  down: [],
  hit: [],
  ...more,
});
const stage = (root, more = {}) =>
  ({ width: 100, height: 100, frameRate: 12, background: '#ffffff', root, ...more }) as never;

describe('properties', () => {
  test('set and an init object assign every property, and not a variable of its name', () => {
    const { root } = play(clip('root', 1, holding(box, 'a')), {}, [box]);
    const values = { enabled: false, useHandCursor: false, _name: 'renamed', _width: 30, score: 1 };
    const placed = root.clip('a')!;
    placed.set(values);
    for (const made of [placed, root.attachMovie('box', 'b', 1, values)!]) {
      expect(made).toMatchObject({ enabled: false, useHandCursor: false, _name: 'renamed' });
      expect([made._xscale, made.vars]).toEqual([300, { score: 1 }]);
    }
    expect([root.child('a'), root.child('RENAMED')]).toEqual([undefined, placed]);
  });

  test('unnamed clips and buttons are numbered, and art is not', () => {
    const place = [{ symbol: box }, { symbol: button({}) }, { symbol: box }];
    const { root } = play(stillClip('root', { draw: SQUARE, place }));
    expect(root.children.map((c) => c._name)).toEqual(['', 'instance1', 'instance2', 'instance3']);
    expect(root.clip('instance3')).toBe(root.children[3]);
  });

  test("hitTest takes its point in _root's space, and also takes a clip", () => {
    const place = [0, 10, 21].map((x) => ({ symbol: box, x }));
    const { root } = play(stillClip('root', { place }));
    const [a, b, c] = root.children;
    root._x = 100;
    expect([a.hitTest(5, 5), a.hitTest(5, 5, true), a.hitTest(105, 5)]).toEqual([
      true,
      true,
      false,
    ]);
    expect([a.hitTest(b), b.hitTest(c), a.hitTest(undefined)]).toEqual([true, false, false]);
  });

  test('a skewed clip is measured, hit and read back through one matrix', () => {
    const { root } = play(
      clip('root', 1, holding(box, 'a', 1, { x: 50, skew: 45, scaleY: Math.SQRT2 })),
    );
    const a = root.clip('a')!;
    expect(a.getBounds(root)).toEqual({ left: 40, top: 0, right: 60, bottom: 10 });
    expect([a._width, a._height, a.hitTest(42, 9, true), a.hitTest(42, 1, true)]).toEqual([
      20,
      10,
      true,
      false,
    ]);
    expect(a.globalToLocal([40, 10]).map(Math.round)).toEqual([0, 10]);
    a._rotation = 90;
    expect(a.pose).toMatchObject({ rotation: 90, skew: 45 });
    expect([a._width, a._height]).toEqual([10, 20]);
  });

  test('a stage read from a SWF reads its scales from the rounded matrix', () => {
    const root = clip('root', 1, holding(box, 'a', 1, { scaleX: 0.7 }));
    const scaleIn = (more) => new Movie(stage(root, more)).root.child('a')!._xscale;
    expect([scaleIn({}), scaleIn({ swfVersion: 6 })]).toEqual([70, 69.99969482421875]);
  });

  test('a tween mixes tints and skews, from a keyframe that has none', () => {
    const end = { symbol: box, name: 'a', skew: 20, tint: tint('#ff0000') };
    const layer = [
      { ...holding(box, 'a')[0], tween: 'linear' },
      { frame: 3, place: [end] },
    ];
    const { root, tick } = play(clip('root', 3, layer));
    tick();
    const { skew, tint: half } = root.child('a')!.pose;
    expect([skew, half]).toEqual([10, { multiply: [0.5, 0.5, 0.5], add: [128, 0, 0, 0] }]);
  });

  test('a layer keeps its stated depth, and isNew remakes an instance', () => {
    const keyframes = [...holding(box, 'a'), ...holding(box, 'a', 2, { isNew: true })];
    const { root, tick } = play({
      ...clip('root', 2),
      layers: [{ name: 'l', depth: 40, keyframes }],
    });
    const first = root.child('a')!;
    tick();
    expect([first.getDepth(), first.removed, root.child('a')!.removed]).toEqual([
      -16344,
      true,
      false,
    ]);
  });
});

describe('buttons', () => {
  const clicks = (symbol, point) => {
    const { movie, run } = play(
      clip('root', 1, holding(symbol, 'b', 1, { on: { release: 'say hit' } })),
    );
    return run(() => movie.pointer.click(point)).length;
  };

  test('a hairline is not hit beyond the bounds that its SWF states', () => {
    const art = [
      line(
        [
          ['M', 0, 5],
          ['L', 50, 5],
        ],
        '#000000',
        0,
      ),
    ];
    const isHit = (bounds) => {
      const thread = holding({ kind: 'graphic', name: 'thread', art, bounds }, undefined);
      return play(clip('root', 1, thread)).root.hitTest(30, 5.3, true);
    };
    expect(
      [0.2, 0.4].map((reach) => isHit({ left: 0, top: 0, right: 50, bottom: 5 + reach })),
    ).toEqual([false, true]);
  });

  test('text and a hairline can be hit', () => {
    const words = button({ hit: [text('Play', [10, 30], { size: 20, color: '#000000' })] });
    const thread = button({
      hit: [
        line(
          [
            ['M', 0, 5],
            ['L', 50, 5],
          ],
          '#000000',
          0,
        ),
      ],
    });
    expect([clicks(words, [30, 22]), clicks(words, [80, 22])]).toEqual([1, 0]);
    expect([clicks(thread, [30, 5.3]), clicks(thread, [30, 7])]).toEqual([1, 0]);
  });

  test('clips in its frames play, and live on from one frame to the next', () => {
    const place = [
      { symbol: clip('glow', 3), name: 'glow', frames: ['over', 'down'] },
      { symbol: box, x: 20, frames: ['hit'] },
    ];
    const { movie, root, tick } = play(clip('root', 1, holding(button({ place }), 'b')));
    const shown = () => root.child('b')!.children;
    movie.pointer.moveTo([5, 5]);
    expect(shown()).toEqual([]);
    movie.pointer.moveTo([25, 5]);
    const [glow] = shown();
    tick();
    movie.pointer.down();
    expect(shown()[0]).toBe(glow);
    expect(glow).toMatchObject({ _currentframe: 2, path: '_root.b.glow' });
    movie.pointer.up();
    movie.pointer.moveTo(undefined);
    expect([shown().length, glow.removed]).toEqual([0, true]);
  });

  test('its own script runs before those of the clips that the event brings in', () => {
    const place = [
      { symbol: clip('glow', 1, [{ frame: 1, script: 'say glow' }]), frames: ['over'] },
    ];
    const layer = holding(button({ hit: SQUARE, place }), 'b', 1, { on: { rollOver: 'say over' } });
    const { movie, run } = play(clip('root', 1, layer));
    expect(run(() => movie.pointer.moveTo([5, 5]))).toEqual(['over', 'glow']);
  });

  test('a clip that acts as one shows _over and _down, and may lend its hitArea', () => {
    const labels = ['_up', '_over', '_down'].map((label, index) => ({ frame: index + 1, label }));
    const face = clip('face', 3, labels, [{ frame: 1, draw: SQUARE }]);
    const { movie, root } = play(
      clip('root', 1, holding(face, 'a'), holding(box, 'area', 1, { x: 50 })),
    );
    const a = root.clip('a')!;
    root.child('area')!._visible = false;
    a.set({ onPress() {}, hitArea: root.child('area') });
    const after = (act) => (act(movie.pointer), a._currentframe);
    const acts = [(p) => p.moveTo([5, 5]), (p) => p.moveTo([55, 5]), (p) => p.down()];
    expect(acts.map(after)).toEqual([1, 2, 3]);
  });

  test("a menu's item takes a release that was pressed elsewhere", () => {
    const item = (trackAsMenu) =>
      holding(button({ hit: SQUARE, trackAsMenu }), 'b', 1, { on: { release: 'say chosen' } });
    const dragOnto = (layer) => {
      const { movie, run } = play(clip('root', 1, layer));
      movie.pointer.moveTo([50, 50]);
      movie.pointer.down();
      movie.pointer.moveTo([5, 5]);
      return run(() => movie.pointer.up());
    };
    expect([dragOnto(item(true)), dragOnto(item(false))]).toEqual([['chosen'], []]);
  });

  test("a push button keeps its press while it is dragged across a menu's item", () => {
    const item = holding(button({ hit: SQUARE, trackAsMenu: true }), 'item', 1, {
      on: { release: 'say chosen' },
    });
    const knob = holding(button({ hit: SQUARE }), 'knob', 1, {
      x: 50,
      on: { releaseOutside: 'say dropped' },
    });
    const { movie, run } = play(clip('root', 1, item, knob));
    movie.pointer.moveTo([55, 5]);
    movie.pointer.down();
    movie.pointer.moveTo([5, 5]);
    expect(run(() => movie.pointer.up())).toEqual(['dropped']);
  });
});

describe('scripts', () => {
  test('_root.onLoad set in frame 1 runs once', () => {
    const first = (root) => (root.onLoad = () => root.movie.trace('loaded'));
    const { take, tick } = play(clip('root', 2, [{ frame: 1, script: 'first' }]), { first });
    expect([take(), tick(4)]).toEqual([['loaded'], []]);
  });

  test('an init script runs once, before its frame', () => {
    const keyframe = { frame: 2, initScripts: ['say init'], script: 'say frame' };
    const { tick } = play(clip('root', 2, [keyframe]));
    expect(tick(3)).toEqual(['init', 'frame', 'frame']);
  });

  test('one that throws stops no other, and its error names its clip and frame', () => {
    const { movie, root, take } = play(clip('root', 1, holding(box, 'a'), holding(box, 'b')));
    const failure = new TypeError('boom');
    root.clip('a')!.onEnterFrame = () => {
      throw failure;
    };
    root.clip('b')!.onEnterFrame = root.onEnterFrame = () => movie.trace('ran');
    expect(() => movie.tick()).toThrow(TypeError);
    expect(take()).toEqual(['ran', 'ran']);

    const heard: string[] = [];
    movie.listen({
      error: ({ message }) => heard.push(message),
      update: () => heard.push('update'),
    });
    movie.tick();
    expect(heard).toEqual(['boom, in _root.a (symbol "box"), frame 1', 'update']);
  });

  test.each([
    ['a trace', (self) => self.movie.trace('went on')],
    ['a variable', (self) => (self._root.vars.wentOn = true)],
    ['a property', (self) => (self._root._x = 5)],
    ['a goto', (self) => self._root.gotoAndStop(2)],
  ])('one that catches its own removal still ends before %s', (_, goOn) => {
    const leave = (self) => {
      try {
        self.removeMovieClip();
      } catch {
        // What a careful script does round anything that might fail.
      }
      goOn(self);
    };
    const { root, run } = play(clip('root', 2), { leave }, [
      clip('a', 1, [{ frame: 1, script: 'leave' }]),
    ]);
    expect(run(() => root.attachMovie('a', 'a', 1))).toEqual([]);
    expect([root.vars, root._x, root._currentframe, root.children]).toEqual([{}, 0, 1, []]);
  });
});

describe('mistakes', () => {
  function warningsOf(root, more = {}) {
    const warnings: string[] = [];
    const listeners = { warning: (words) => warnings.push(words) };
    new Movie(stage(root, { scripts: { go() {} }, ...more }), { listeners });
    return warnings;
  }

  test('a misspelt field is reported with the nearest right one, and the movie plays', () => {
    const place = [{ symbol: box, nmae: 'a', onClipEvent: { enterframe: 'go' } }];
    const at = 'Symbol "root", layer "layer 1", frame 1:';
    expect(warningsOf(clip('root', 1, [{ frame: 1, place, lable: 'x' }]), { export: [] })).toEqual([
      'Stage: stage has no "export". Did you mean "exports"?',
      `${at} keyframe has no "lable". Did you mean "label"?`,
      `${at} placement has no "nmae". Did you mean "name"?`,
      `${at} onClipEvent has no "enterframe". Did you mean "enterFrame"?`,
    ]);
  });

  test('a feature that is needed and not listed is named', () => {
    const root = clip('root', 1, holding(box, 'a', 1, { on: { 'keyPress a': 'go' } }));
    expect(warningsOf(root)).toEqual([expect.stringContaining('"keyPress a" needs `keys`')]);
    expect(() => warningsOf(clip('root', 1, holding({ kind: 'morph' }, 'a')))).toThrow(
      /feature for "morph"/,
    );
  });

  test('nesting has a limit, which names the symbol', () => {
    const nest = (levels) =>
      Array.from({ length: levels }).reduce(
        (symbol, _, level) => stillClip(`level ${level}`, { place: [{ symbol }] } as never),
        box,
      );
    expect(new Movie(stage(nest(1000))).root._width).toBe(10);
    expect(() => new Movie(stage(nest(3000)))).toThrow(
      /Symbol "level \d+": it is nested over 1000 deep/,
    );

    const again = (self) => self.attachMovie('doll', 'inner', 0);
    const doll = clip('doll', 1, [{ frame: 1, script: 'again' }]);
    expect(() => play(doll, { again }, [doll])).toThrow(RunawayError);
    expect(() => play(doll, { again }, [doll])).toThrow(
      'Symbol "doll" would be nested over 1000 deep',
    );
  });
});

test('finding a child and swapping depths look at no sibling but the one concerned', () => {
  const { root } = play(clip('root', 1), {}, [box]);
  const clips = Array.from({ length: 200 }, (_, index) =>
    root.attachMovie('box', `c${index}`, index)!,
  );
  root.child('c0');
  let looks = 0;
  for (const property of ['_name', 'depth']) {
    const value = clips[100][property];
    Object.defineProperty(clips[100], property, { get: () => (looks++, value) });
  }
  for (const name of ['c199', 'c150', 'c3']) {
    root.clip(name)!.swapDepths(root.getNextHighestDepth());
    root.clip(name)!.swapDepths(clips[99]);
  }
  expect(looks).toBe(0);
  expect(root.children.slice(-3).map((child) => child._name)).toEqual(['c150', 'c3', 'c99']);
});
