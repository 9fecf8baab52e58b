import { shape } from '../../src/runtime/symbols/art';
import { Movie } from '../../src/runtime/timeline/movie';
import { rect } from '../../src/runtime/symbols/paths';
import { stillClip } from '../../src/runtime/symbols/symbol';
import { clip, holding, layer, stageOf, tray } from '../../src/course/lessons/set';
import { stockClip } from '../../src/course/run/stock-library';
import { hideButton } from '../../symbols/hide-button';

function ticker(symbol, options = {}) {
  const root = stockClip(symbol, options);
  return [root, () => root['_tick']()] as const;
}

test('a child comes, goes, jumps and glides on the same frames as on the runtime', () => {
  const box = {
    symbol: stillClip('box', { draw: [shape(rect(0, 0, 4, 4), '#000000')] }),
    name: 'box',
  };
  const main = clip(
    'main',
    12,
    layer(
      'box',
      { frame: 2, place: [{ ...box, x: 8 }], tween: 'quadOut' },
      { frame: 6, place: [{ ...box, x: 72 }] },
      { frame: 8, place: [{ ...box, x: 5 }] },
      { frame: 9 },
      { frame: 11, place: [box] },
    ),
  );
  const movie = new Movie(stageOf(main));
  const [root, tick] = ticker(main);
  for (let frame = 1; frame <= 26; frame++, movie.tick()) {
    tick();
    expect([frame, root.getChildByName('box')?.x]).toEqual([frame, movie.root.clip('box')?._x]);
  }
});

test.each([
  ['today’s export', false, 2],
  ['an older export', true, 0],
])('lesson 4’s goto into a new clip, in %s', (_, isOlderExport, frame) => {
  const panel = clip('panel', 1, holding('tray', { symbol: tray, name: 'tray' }));
  const place = [{ symbol: panel, name: 'panel' }];
  const main = clip('main', 3, layer('panel', { frame: 3, place, script: 'reach' }));
  const runScript = (_name, owner) => owner.panel.tray.gotoAndStop(2);
  const [root, tick] = ticker(main, { isOlderExport, runScript });
  for (let count = 0; count < 3; count++) tick();
  expect(root['panel'].tray.currentFrame).toBe(frame);
});

test('a button’s hit frame becomes its hitArea', () => {
  const [button] = stockClip(stillClip('cell', { place: [{ symbol: hideButton }] }), {
    runScript: () => undefined,
  }).children;
  expect([button['numChildren'], button.hitArea['numChildren']]).toEqual([0, 1]);
});
