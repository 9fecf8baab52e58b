import { play, tracesOf } from './play';

test('letter case follows Flash’s tables', async () => {
  const script = `
    trace("İSTANBUL ΟΔΟΣ Ⴀ".toLowerCase());
    trace("straße 5µm თბილისი ᾳ".toUpperCase());`;
  expect(await tracesOf(script)).toEqual(['istanbul οδοσ ა', 'STRAßE 5µM თბილისი ᾼ']);
});

test('__proto__ can be watched, and deleted once its flag is cleared', async () => {
  const script = `
    o = {};
    o.watch("__proto__", function (name, old, value) { return { from: "watcher" }; });
    o.__proto__ = { from: "script" };
    trace(o.from);
    trace(delete o.__proto__);
    ASSetPropFlags(o, "__proto__", 0, 7);
    trace(delete o.__proto__);
    trace(o.from);`;
  expect(await tracesOf(script)).toEqual(['watcher', 'false', 'true', 'undefined']);
});

test('what a function sets before its var is the timeline’s, and others can read it there', async () => {
  const script = `
    function choose(isFixed) {
      if (isFixed) var rank = 0;
      else rank = 3;
      trace(rank);
    }
    choose(false);
    choose(true);
    trace(_root.rank);`;
  expect(await tracesOf(script)).toEqual(['3', '0', '3']);
});

test.each([
  ['spelt in other capitals', 'pad.onpress = function () { trace("pressed"); };', ['pressed']],
  ['inherited', 'MovieClip.prototype.onPress = function () { trace("pressed"); };', ['pressed']],
  ['never sought by __resolve', 'pad.__resolve = function (name) { trace(name); };', []],
])('the pointer looks for a handler that is %s', async (_, script, expected) => {
  const square = 'beginFill(0); lineTo(20, 0); lineTo(20, 20); lineTo(0, 20);';
  const main = `createEmptyMovieClip("pad", 1); with (pad) { ${square} } ${script}`;
  const { movie, traces } = await play(main, { version: 6 });
  movie.pointer.click([10, 10]);
  expect(traces).toEqual(expected);
});
