import { clipOf, importOf, play } from '../runtime/actionscript/play';

/** The translation of a movie's scripts, and what they trace in a few frames. */
async function outcomeOf(...given: Parameters<typeof importOf>) {
  const [{ files }, { movie, traces, errors }] = [await importOf(...given), await play(...given)];
  for (let frame = 0; frame < 3; frame++) movie.tick();
  expect(errors).toEqual([]);
  const texts = [...files].flatMap(([path, text]) => (path.endsWith('.scripts.ts') ? [text] : []));
  return { text: texts.join(''), traces };
}

describe('a child of the root', () => {
  const [hero, wall] = [clipOf('hero', {}), clipOf('wall', {})];
  const rootWith = (lastOfWall: number) => ({
    ...clipOf('main', {}),
    frames: 3,
    layers: [
      {
        name: 'wall',
        keyframes: [
          { frame: 2, place: [{ symbol: wall, name: 'wall' }] },
          { frame: lastOfWall + 1 },
        ].filter(({ frame }) => frame <= 3),
      },
      {
        name: 'hero',
        keyframes: [
          {
            frame: 2,
            place: [{ symbol: hero, name: 'hero', onClipEvent: { enterFrame: 'main' } }],
          },
        ],
      },
    ],
  });
  const source = '_root.wall._x = 5; trace(_parent.wall._x)';

  test('needs no guard in a clip that is never there without it', async () => {
    const { text, traces } = await outcomeOf(source, { root: rootWith(3) });
    expect(text).toMatch(/ _root\.wall\._x = 5;\s+trace\(hero\._parent\.wall\._x\)/);
    expect(traces).toEqual(['5']);
  });

  test.each([
    ['leaves first', source, 2],
    ['may be removed', `_root.wall.swapDepths(1); _root.wall.removeMovieClip(); ${source}`, 3],
    ['may be outlived', `this.swapDepths(1); _root.gotoAndStop(1); ${source}`, 3],
  ])('keeps its guard if it %s', async (_, script, lastOfWall) => {
    const { text, traces } = await outcomeOf(script, { root: rootWith(lastOfWall) });
    expect(text).toContain('toObject(_root.wall)._x = 5');
    expect(traces.at(-1)).toBe('undefined');
  });
});

describe('before SWF 7, a variable that may not be set yet', () => {
  const counting = 'onEnterFrame = function () { trace(score * 2); score += 5 };';

  test('starts at 0 where nothing could tell', async () => {
    const { text, traces } = await outcomeOf(`${counting} for (key in this) trace(key)`, {
      version: 6,
    });
    expect(text).toMatch(/trace\(_root\.score \* 2\);\s+_root\.score \+= 5;/);
    expect(traces.filter((line) => !/^(onEnterFrame|key|\$version)$/.test(line))).toEqual([
      '0',
      '10',
      '20',
    ]);
  });

  test.each([
    'trace(score)',
    'name = "sco"; trace(this[name + "re"])',
    'trace(eval("_root.score"))',
    'kept = score; trace(kept)',
  ])('stays undefined for %s', async (telling) => {
    expect((await outcomeOf(counting + telling, { version: 6 })).traces).toEqual([
      'undefined',
      '0',
      '10',
      '20',
    ]);
  });

  test('is converted only in the comparisons that would differ', async () => {
    const { text, traces } = await outcomeOf(
      'trace(n); if (4 < n) trace("a"); if (n < 4) trace("b"); if (n >= 0) trace("c"); n = 1',
      { version: 6 },
    );
    expect(text).toMatch(
      /if \(_root\.n > 4\)[^]*if \(toNumber\(_root\.n\) < 4\)[^]*if \(toNumber\(_root\.n\) >= 0\)/,
    );
    expect(traces).toEqual(['undefined', 'b', 'c']);
  });
});
