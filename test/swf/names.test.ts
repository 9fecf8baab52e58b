import { circle, shape, stillClip } from '../../src/runtime';
import { readSwf } from '../../src/swf/read';
import { publish } from '../../src/workshop/publisher/publish';
import { clipOf } from '../runtime/actionscript/play';

test('a symbol that the SWF does not name is called after its label or its text', () => {
  const font = {
    name: 'Plain',
    glyphs: Object.fromEntries(
      [...'NEWGAM '].map((letter) => [letter, { path: circle(0, 0, 9), advance: 500 }]),
    ),
  };
  const run = { text: 'NEW GAME', font, size: 12, color: '#000000', x: 0, y: 0 };
  const caption = {
    kind: 'staticText',
    name: 'a',
    runs: [run],
    bounds: { left: 0, top: 0, right: 9, bottom: 9 },
  };
  const symbols = [
    clipOf('b', { label: 'stop' }, { label: 'explode' }),
    clipOf('c', { place: [{ symbol: caption as never }] }),
    stillClip('d', { draw: [shape(circle(0, 0, 5), '#ff0000')] }),
  ];
  const root = clipOf('main', { place: symbols.map((symbol) => ({ symbol })) });
  const { library } = readSwf(
    publish(
      { width: 9, height: 9, frameRate: 9, background: '#ffffff', root },
      { version: 6, scripts: {} },
    ),
  );
  const names = library.flatMap(({ type, asset }) => (type === 'symbol' ? asset.name : []));
  expect(names).toEqual(
    expect.arrayContaining([
      'explodeClip',
      'newGameText',
      'newGameClip',
      expect.stringMatching(/^clip\d+$/),
    ]),
  );
});
