// What Flash is reported to do, on Ruffle's issue tracker: docs/accuracy.md has the list.
import { rect, shape, stillClip } from '../../../src/runtime';
import { textFields } from '../../../src/runtime/features/text/text-fields';
import { Movie } from '../../../src/runtime/timeline/movie';
import { imported } from '../../workshop/project/imported';
import { swfOf } from '../../workshop/verify/agreement-cases';
import { fieldSymbol } from '../features/text/movies';

async function play(movieCase: Parameters<typeof swfOf>[0]) {
  const traces: string[] = [];
  const listeners = { trace: (line: string) => traces.push(line), warning() {} };
  const definition = (await imported(swfOf(movieCase))).movie;
  return { traces, movie: new Movie(definition, { listeners, random: (n) => n - 1 }) };
}

test('a field that a goto passes over sets its variable, unless that is set', async () => {
  const place = ['level', 'lives'].map((variable) => ({
    symbol: fieldSymbol({ name: variable, variable, text: '1' }),
  }));
  const { traces } = await play({
    frames: 3,
    script: 'lives = 3; gotoAndStop(3);',
    scripts: { end: 'trace([level, lives]);' },
    layer: [
      { frame: 2, place },
      { frame: 3, script: 'end' },
    ],
  });
  expect(traces).toEqual(['1,3']);
});

test('typing sets a variable that has a relative path', async () => {
  const field = fieldSymbol({ variable: '_parent.who', input: true });
  const { movie, traces } = await play({
    script: 'onEnterFrame = function () { trace(who); };',
    place: [{ symbol: stillClip('form', { place: [{ symbol: field }] }) }],
  });
  movie.pointer.click([10, 10]);
  movie.use(textFields).type('a');
  movie.tick();
  expect(traces).toEqual(['a']);
});

test('hitTest ignores _lockroot, _x overflows, and random reads any number', async () => {
  const box = stillClip('box', { draw: [shape(rect(0, 0, 10, 10), '#000000')] });
  const { traces } = await play({
    place: [
      { symbol: stillClip('game', { place: [{ symbol: box, name: 'box' }] }), name: 'game', x: 50 },
    ],
    script: `game._lockroot = true; trace([game.box.hitTest(55, 5, true), game.box.hitTest(5, 5, true)]);
      game._x = Infinity; trace(game._x);
      trace([random("0x10"), random({ valueOf: function () { return 100; } })]);`,
  });
  expect(traces).toEqual(['true,false', '-107374182.4', '15,99']);
});

test('stopAllSounds leaves a position where it was', async () => {
  const { movie, traces } = await play({
    script: `music = new Sound(); music.attachSound("hum"); music.start();
      onEnterFrame = function () { if (getTimer() >= 250) { stopAllSounds(); trace(music.position); } };`,
  });
  for (let tick = 0; tick < 4; tick++) movie.tick();
  expect(traces).toEqual(['250', '250']);
});
