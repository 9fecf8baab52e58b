import { runInNewContext } from 'node:vm';
import { publish } from '../../../src/workshop/publisher/publish';
import { randomProgram } from '../../translator/random-program';
import { scriptsSwf, stageOf, useRuffle } from '../../support/ruffle';
import { clip, holding } from '../../runtime/timeline/movies';

const { play } = useRuffle();

function tracesInNode(source: string): string[] {
  const lines: string[] = [];
  runInNewContext(source, { trace: (value) => lines.push(String(value)) });
  return lines;
}

test.each([
  ['numbers', 'trace([0, -1, 2147483647, 2147483648, -2147483649, 0.1, 1.5e-3, 0xff, 010, 1 / 0])'],
  [
    'strings',
    'trace("é甲虫😀\\t\\x41" + \'"\'); trace("a" < "b"); trace(1 + "2"); trace("3" * "4")',
  ],
  [
    'reserved words as names',
    'var long = 1, o = { class: 2, "a b": 3, 4: 5 }; trace(long + o.class + o["a b"] + o[4])',
  ],
  [
    'typeof, void and delete',
    'o = { a: 1 }; g = 1; trace([typeof o, typeof nothing, typeof void 0, delete o.a, delete g]); trace([typeof o.a, typeof g])',
  ],
  [
    'in',
    'function A() { this.own = void 0 } A.prototype.up = void 0; a = new A; trace(["own" in a, "up" in a, "no" in a, 1 in [5, 6], 2 in [5, 6]])',
  ],
  [
    'instanceof and new',
    'o = { A: function (x) { this.x = x } }; a = new o.A(3); b = new (o.A || 0)(4); trace([a.x, b.x, a instanceof o.A, a instanceof Array])',
  ],
  [
    'closures',
    'function counter() { var n = 0; return function () { return ++n } } c = counter(); c(); trace([c(), counter()()])',
  ],
  [
    'hoisted functions',
    'trace(f(4)); function f(n) { return g(n); function g(m) { return m * arguments.length } }',
  ],
  [
    'named function expressions',
    'trace((function fact(n) { return n ? n * fact(n - 1) : 1 })(5)); trace(typeof fact)',
  ],
  [
    'a target that is evaluated once',
    'i = 0; a = [1, 2, 3]; a[i++] += 10; a[i++]++; a[i] *= 2; a[i] <<= 1; a[i] >>>= 1; a[i] /= 2; trace(a + " " + i)',
  ],
  [
    'for-in onto a member',
    'o = {}; for (o.k in { only: 1 }) trace(o.k); for (k in null) trace("never")',
  ],
  [
    'returning from inside for-in and with',
    'function f() { for (var k in [1, 2, 3]) with ({}) for (var j in [1, 2]) return 7 } trace(1 + f() + f())',
  ],
  [
    'strict switch',
    'switch ("1") { case 1: trace("loose"); break; default: trace("default"); case 2: trace("falls") }',
  ],
  [
    'a long else-if chain',
    `n = 299; ${Array.from({ length: 300 }, (_, i) => `if (n == ${i}) trace(${i});`).join(' else ')}`,
  ],
  [
    'conversions',
    'trace([Number("12") + 1, String(12) + 1, Boolean(2), parseInt("7x"), isNaN(NaN), +"5" + 1])',
  ],
])('%s run as in ES3', async (_, source) => {
  const expected = tracesInNode(source);
  expect(expected).not.toEqual([]);
  expect(await play(scriptsSwf([source]))).toEqual(expected);
});

test.each([6, 7])(
  'seeded random programs trace in SWF %i what they trace in Node',
  async (version) => {
    const programs = Array.from({ length: 150 }, (_, index) =>
      randomProgram(version * 1000 + index),
    );
    const marked = programs.map((program) => `trace("next"); ${program}`);
    const traces = (await play(scriptsSwf(marked, { version })))
      .join('\n')
      .split('next\n')
      .slice(1);
    expect(traces).toHaveLength(programs.length);
    programs.forEach((program, index) => {
      expect([program, traces[index].trim()]).toEqual([program, tracesInNode(program).join('\n')]);
    });
  },
);

test.each([
  ['arguments are evaluated from right to left', 'i = 0; trace([i++, i++])', '1,0'],
  ['<= is true of NaN', 'trace([NaN <= 1, NaN >= 1])', 'true,true'],
  ['undefined never throws', 'no.such.call(); no.such = 1; trace(typeof no.such[3])', 'undefined'],
  [
    'a setter cannot disturb the assignment that calls it',
    'o = {}; o.addProperty("p", function () {}, function (v) { this.q = o.r = 9 }); trace(o.p = 4)',
    '4',
  ],
  ['eval and set take names', 'set("a" + 1, 5); trace(eval("a" + 1) + a1)', '10'],
  [
    'the old text functions work',
    'trace([int(-3.7), chr(65), ord("a"), length("four"), substring("beetle", 2, 3), newline == "\\n"])',
    '-3,A,97,4,eet,true',
  ],
  [
    'random gives each whole number below its limit',
    'seen = []; for (i = 0; i < 500; i++) { n = random(3); seen[n] = n } trace(seen)',
    '0,1,2',
  ],
  [
    'getTimer and getVersion answer',
    'trace([typeof getTimer(), typeof getVersion()])',
    'number,string',
  ],
])('as in Flash, %s', async (_, source, expected) => {
  expect(await play(scriptsSwf([source]))).toEqual([expected]);
});

test.each([
  [6, '3'],
  [7, '4'],
])('letter case is kept, so in SWF %i "Long--" leaves long at %s', async (version, expected) => {
  expect(await play(scriptsSwf(['long = 4; Long--; trace(long)'], { version }))).toEqual([
    expected,
  ]);
});

test('random can be compiled to a call of a _global function', async () => {
  const source = '_global.roll = function (n) { return n * 100 }; roll = 0; trace(random(3))';
  expect(await play(scriptsSwf([source], { randomFunction: 'roll' }))).toEqual(['300']);
});

test.each([
  ['gotoAndStop(3)', [3, 3]],
  ['gotoAndPlay(3)', [3, 4]],
  ['gotoAndStop("three")', [3, 3]],
  ['gotoAndPlay("three")', [3, 4]],
  ['n = 2; gotoAndPlay(n + 1)', [3, 4]],
  ['gotoAndStop("3")', [3, 3]],
  ['STOP()', [1, 1]],
  ['stop(); play()', [1, 2]],
  ['nextFrame()', [2, 2]],
  ['gotoAndPlay(4); prevFrame()', [3, 3]],
])('%s moves the playhead through frames %p', async (source, frames) => {
  const first = `${source}; trace(_currentframe); onEnterFrame = function () { trace(_currentframe) }`;
  const stage = stageOf(5, [
    { frame: 1, script: 'first' },
    { frame: 3, label: 'three' },
  ]);
  const traces = await play(publish(stage, { version: 6, scripts: { first } }), (ruffle) => {
    ruffle.step();
    return ruffle.takeTraces();
  });
  expect(traces.map(Number)).toEqual(frames);
});

test('the global clip functions copy, read, write, drag and remove clips', async () => {
  const first = `duplicateMovieClip(a, "b", "5"); setProperty("b", _x, 12);
    trace([b.getDepth(), getProperty(b, _x), targetPath(b), "b" in this]);
    removeMovieClip(b); trace(typeof b); stopAllSounds();
    startDrag(a, true, 10, 20, 30, 40); onEnterFrame = function () { trace([a._x, a._y]); stopDrag() }`;
  const stage = stageOf(1, [{ frame: 1, script: 'first' }], holding(clip('a', 1), 'a'));
  const traces = await play(publish(stage, { version: 6, scripts: { first } }), (ruffle) => {
    ruffle.pointer.moveTo([90, 5]);
    ruffle.step();
    return ruffle.takeTraces();
  });
  expect(traces).toEqual(['5,12,_level0.b,true', 'undefined', '30,20']);
});
