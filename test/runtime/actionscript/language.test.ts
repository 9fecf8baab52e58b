import { clipOf, play, tracesOf } from './play';

describe('conversions', () => {
  const script = `trace([nothing + 1, "<" + nothing + ">", null * 2, "text" ? "yes" : "no", "0x10" - 0]);
    count++; trace(count)`;

  test.each([
    [5, ['1,<>,0,no,NaN', '1']],
    [6, ['1,<>,0,no,16', '1']],
    [7, ['NaN,<undefined>,NaN,yes,16', 'NaN']],
  ])('follow SWF %i', async (version, expected) => {
    expect(await tracesOf(script, { version })).toEqual(expected);
  });

  test('a number has fifteen digits', async () => {
    const traces = await tracesOf('trace([0.1 + 0.2, 1 / 3, 1e15, 0.00001, 0.000001, -2.5])');
    expect(traces).toEqual(['0.3,0.333333333333333,1e+15,0.00001,1e-6,-2.5']);
  });

  test('NaN equals itself, is at least anything, and compares as undefined', async () => {
    const traces = await tracesOf('var n = 0 / 0; trace([n == n, n >= 1, n <= 1, n < 1, "" * 1])');
    expect(traces).toEqual(['true,true,true,undefined,NaN']);
  });

  test('objects are converted in the order that Flash has', async () => {
    const traces = await tracesOf(`
      function loud(n) { return { valueOf: function () { trace(n); return n } } }
      trace(loud(5) - loud(3)); trace(loud(5) * loud(3))`);
    expect(traces).toEqual(['3', '5', '2', '5', '3', '15']);
  });
});

describe('what is missing', () => {
  test('can be read, set and called, and its arguments still run, last first', async () => {
    const traces = await tracesOf(`
      function say(n) { trace(n) }
      a.b.c = 1; trace(a.b.c); a.b(say(1), say(2)); five = 5; five(say(3)); five.x = 1;
      trace(new Nothing())`);
    expect(traces).toEqual(['undefined', '2', '1', '3', 'undefined']);
  });

  test('goes to __resolve', async () => {
    const traces = await tracesOf(`var o = { real: 1 };
      o.__resolve = function (name) { return name + "!" }; trace([o.real, o.other, ({}).other])`);
    expect(traces).toEqual(['1,other!,undefined']);
  });
});

describe('objects', () => {
  test('for…in gives the newest key first, numbers included, and hides what is flagged', async () => {
    const traces = await tracesOf(`var o = {}; o.b = 1; o[5] = 1; o.a = 1; o[2] = 1; o.secret = 1;
      ASSetPropFlags(o, "secret", 1); for (var key in o) trace(key)`);
    expect(traces).toEqual(['2', 'a', '5', 'b']);
  });

  test('flags make a property read-only or permanent', async () => {
    const traces =
      await tracesOf(`var o = { a: 1, b: 2 }; ASSetPropFlags(o, "a", 4); ASSetPropFlags(o, ["b"], 2);
      o.a = 9; trace([o.a, delete o.b, o.b])`);
    expect(traces).toEqual(['1,false,2']);
  });

  test('a watcher changes what is stored, and an inherited setter takes the value', async () => {
    const traces = await tracesOf(`function Box() {}
      Box.prototype.addProperty("twice", function () { return this.n * 2 }, function (v) { this.n = v / 2 });
      var box = new Box();
      box.watch("n", function (name, old, value, data) { trace([name, old, value, data]); return value + 1 }, "d");
      box.twice = 8; trace(box.twice); box.unwatch("n"); box.n = 1; trace(box.twice)`);
    expect(traces).toEqual(['n,undefined,4,d', '10', '2']);
  });

  test('super climbs one class at a time', async () => {
    const traces = await tracesOf(`
      function A(n) { this.n = n } function B(n) { super(n + 1) } function C(n) { super(n + 1) }
      A.prototype.name = function () { return "a" };
      B.prototype = new A(); B.prototype.name = function () { return super.name() + "b" };
      C.prototype = new B(); C.prototype.name = function () { return super.name() + "c" };
      var c = new C(1); trace([c.n, c.name(), c instanceof A])`);
    expect(traces).toEqual(['3,abc,true']);
  });

  test('arguments is an array that knows its function and the caller', async () => {
    const traces = await tracesOf(`
      function inner() { trace([arguments.join("-"), arguments.callee == inner, arguments.caller == outer]) }
      function outer() { inner.apply(null, [1, 2]) } outer()`);
    expect(traces).toEqual(['1-2,true,true']);
  });

  test('names ignore case before SWF 7, computed ones too', async () => {
    const script =
      'myName = 1; o = {}; o["BIG" + "one"] = 2; trace([MYNAME, o.bigOne, math.ABS(-3)])';
    expect(await tracesOf(script, { version: 6 })).toEqual(['1,2,3']);
    expect(await tracesOf(script)).toEqual(['undefined,undefined,undefined']);
  });
});

describe('scope', () => {
  test('a clip comes before _global, and is where variables are set', async () => {
    const traces = await tracesOf(
      '_global.v = 1; trace(v); v = 2; trace([v, _global.v]); delete v; trace(v)',
    );
    expect(traces).toEqual(['1', '2,1', '1']);
  });

  test('with hides a local only where its object has the name', async () => {
    const traces = await tracesOf(`
      function f(o) { var a = "local"; with (o) { trace(a); a = "set" } trace([a, o.a]) }
      f({ a: "member" }); f({}); with (nothing) trace("skipped")`);
    expect(traces).toEqual(['member', 'local,set', 'local', 'set,undefined']);
  });

  test('eval and set find locals, and follow dots and slashes', async () => {
    const traces = await tracesOf(`createEmptyMovieClip("a", 1); a.createEmptyMovieClip("b", 1);
      set("/a/b:v", 7); function f(n1) { return eval("n" + 1) }
      trace([f(3), eval("a.b.v"), eval("a/b/../b:v"), a.b._target])`);
    expect(traces).toEqual(['3,7,7,/a/b']);
  });

  test('a var exists only once it has run', async () => {
    const traces = await tracesOf(
      'v = "outer"; function f() { trace(v); var v = "inner"; trace(v) } f(); trace(v)',
    );
    expect(traces).toEqual(['outer', 'inner', 'outer']);
  });

  test('a function of SWF 5 closes over nothing, and runs on the clip that it is called on', async () => {
    const script = `attachMovie("box", "box", 1); v = "root"; box.v = "box";
      box.f = function () { trace(v) }; box.f()`;
    const exports = [clipOf('box', {})];
    expect(await tracesOf(script, { version: 5, exports })).toEqual(['box']);
    expect(await tracesOf(script, { version: 6, exports })).toEqual(['root']);
  });
});

describe('clips', () => {
  const exports = [clipOf('box', { script: 'box' })];

  test('a registered class is constructed after the init object and before frame 1', async () => {
    const script = `function Box() { trace("made " + this.size) } Box.prototype = new MovieClip();
      Object.registerClass("box", Box); attachMovie("box", "b", 1, { size: 3 }); trace(b instanceof Box)`;
    const traces = await tracesOf(script, { exports, scripts: { box: 'trace("frame")' } });
    expect(traces).toEqual(['made 3', 'true', 'frame']);
  });

  test('a reference to a removed clip finds the next with its path', async () => {
    const traces =
      await tracesOf(`var old = createEmptyMovieClip("c", 1); old.v = 1; old.removeMovieClip();
      trace([typeof old, old.v, "<" + old + ">"]); createEmptyMovieClip("c", 2).v = 2; trace([old.v, old == c])`);
    expect(traces).toEqual(['movieclip,undefined,<>', '2,true']);
  });

  test('a script ends with its clip, but a function from elsewhere runs on', async () => {
    const script =
      'function end(c) { c.removeMovieClip(); trace("function") } attachMovie("box", "b", 1)';
    const scripts = { box: '_root.end(this); trace("script")' };
    expect(await tracesOf(script, { exports, scripts })).toEqual(['function']);
  });

  test('variables do not collide with the runtime, and a variable hides a child', async () => {
    const traces =
      await tracesOf(`depth = 1; children = 2; path = 3; createEmptyMovieClip("c", 1); c = 4;
      trace([depth, children, path, c]); delete c; trace(c)`);
    expect(traces).toEqual(['1,2,3,4', '_level0.c']);
  });

  test('handlers are inherited, and dates keep the time of the movie', async () => {
    const { movie, traces } = await play(`var start = new Date().getTime();
      MovieClip.prototype.onEnterFrame = function () { trace(new Date().getTime() - start) }`);
    movie.tick();
    movie.tick();
    expect(traces).toEqual(['100', '200']);
  });
});

describe('built-ins', () => {
  test.each([
    ['[10, 9, 1].sort()', '1,10,9'],
    ['[10, 9, 1].sort(Array.NUMERIC | Array.DESCENDING)', '10,9,1'],
    ['[{ n: "b" }, { n: "a" }].sortOn("n", Array.RETURNINDEXEDARRAY)', '1,0'],
    ['[1, 2, 3].splice(1, 1, 7, 8)', '2'],
    ['"abcdef".substr(-3, 2) + "abc".slice(1).toUpperCase()', 'deBC'],
    ['[parseInt("017"), parseInt("0x1F"), parseInt("12px"), parseFloat("1.5e2x")]', '15,31,12,150'],
    ['[parseFloat("1e.5"), parseFloat("1.2.5e3"), Number("1.2.5")]', '1,1.25,NaN'],
    ['escape("a-é") + unescape("%41+b")', 'a%2D%C3%A9A b'],
    ['[Math.round(-2.5), Math.max(1, 2, 3), (255).toString(16)]', '-2,2,ff'],
    ['new Date(99, 0, 31).getFullYear() + new Error("e").toString()', '1999e'],
    [
      'new flash.geom.Rectangle(0, 0, 4, 4).intersection(new flash.geom.Rectangle(2, 1, 9, 9))',
      '(x=2, y=1, w=2, h=3)',
    ],
    ['new flash.geom.Matrix(2, 0, 0, 2, 1, 1).transformPoint({ x: 1, y: 2 })', '(x=3, y=5)'],
    ['new flash.filters.BlurFilter(9).clone().blurX', '9'],
  ])('%s', async (source, expected) => {
    expect(await tracesOf(`trace(${source})`, { version: 8 })).toEqual([expected]);
  });

  test("a clip's transform moves and tints it", async () => {
    const script = `var c = createEmptyMovieClip("c", 1);
      c.transform.matrix = new flash.geom.Matrix(2, 0, 0, 1, 5, 6);
      c.transform.colorTransform = new flash.geom.ColorTransform(1, 1, 1, 0.5, 0, 0, 0, 0);
      trace([c._xscale, c._x, c._alpha])`;
    expect(await tracesOf(script, { version: 8 })).toEqual(['200,5,50']);
  });

  test('a broadcaster tells each listener once', async () => {
    const traces = await tracesOf(`var source = {}, ear = { hear: function (n) { trace(n) } };
      AsBroadcaster.initialize(source); source.addListener(ear); source.addListener(ear);
      source.broadcastMessage("hear", 1); source.removeListener(ear); source.broadcastMessage("hear", 2)`);
    expect(traces).toEqual(['1']);
  });

  test('what came with a later version is not there', async () => {
    const script = 'trace([typeof getNextHighestDepth, typeof flash])';
    expect(await tracesOf(script, { version: 6 })).toEqual(['undefined,undefined']);
    expect(await tracesOf(script, { version: 8 })).toEqual(['function,object']);
  });
});

test('a string has no elements', async () => {
  const source =
    'function first(x) { return x[0] } trace(first("word")); trace(first(["list"])); s = "ab"; trace(s[1])';
  expect(await tracesOf(source)).toEqual(['undefined', 'list', 'undefined']);
});
