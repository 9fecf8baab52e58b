import { Sprite } from '../../../src/runtime/flash';
import { lastingNameOf } from '../../../src/workshop/plays/sightings';
import { named, play as playFlash } from '../../runtime/flash/playing';
import { changesBetween, sentenceOn } from '../../../src/workshop/plays/changes';
import { pathsIn, STATE_LIMITS, stateOf } from '../../../src/workshop/plays/state';
import { play } from '../../runtime/actionscript/play';

const stateAfter = async (script: string) => stateOf((await play(script)).movie);

test('a state has clips, their properties, and variables under their shortest paths', async () => {
  const state = await stateAfter(`
    createEmptyMovieClip("hero", 1)._x = 12.5;
    hero.bag = { coins: [3, "x"], owner: hero };
    bag = hero.bag;
    hero["odd name"] = 0 / 0;
    _global.best = null;
    function jump() {}
    jump.count = 2;
  `);
  expect(Object.fromEntries(state)).toMatchObject({
    '_root.hero': 'a clip',
    '_root.hero._x': 12.5,
    '_root.bag': 'an object',
    '_root.bag.coins': 'an array of 2',
    '_root.bag.coins[1]': '"x"',
    '_root.bag.owner': '_root.hero',
    '_root.hero.bag': 'the same as _root.bag',
    '_root.hero["odd name"]': 'NaN',
    '_global.best': 'null',
    '_root.jump.count': 2,
  });
  expect(state.has('_root.jump')).toBe(false);
});

test('reading runs no getter, and sees a watched variable', async () => {
  const { movie, traces } = await play(`
    addProperty("lazy", function () { trace("read"); return 1; }, null);
    score = 1;
    watch("score", function (name, old, value) { return value * 2; });
    score = 4;
  `);
  const state = stateOf(movie);
  expect([state.get('_root.score'), state.has('_root.lazy'), traces]).toEqual([8, false, []]);
});

test('a state is bounded', async () => {
  const state = await stateAfter(`
    grid = [];
    for (var i = 0; i < 300; i++) { grid[i] = []; for (var j = 0; j < 300; j++) grid[i][j] = j; }
  `);
  expect(state.size).toBeLessThan(STATE_LIMITS.facts + STATE_LIMITS.members);
});

test('changes are sentences, and a clip that is new is one change', async () => {
  const before = await stateAfter('score = 20; name = "Ann";');
  const now = await stateAfter('score = 10; createEmptyMovieClip("door", 1).keys = [1];');
  const changes = changesBetween(before, now);
  expect(changes.map((change) => sentenceOn(change))).toEqual([
    '`_root.door` is a clip, and was undefined',
    '`_root.score` is 10, and was 20',
    '`_root.name` is undefined, and was "Ann"',
  ]);
  expect(sentenceOn(changes[1], 'the original')).toBe(
    '`_root.score` is 10, and 20 in the original',
  );
});

test('what ActionScript 3 makes without a symbol goes by its class', () => {
  class Hero extends Sprite {}
  const { movie, root } = playFlash({ definitions: named({ Hero }) });
  movie.run(() => [new Hero(), new Sprite()].forEach((one) => root.addChild(one)));
  expect([...pathsIn(movie, lastingNameOf).values()].slice(-2)).toEqual([
    'stage.root1.(Hero)',
    'stage.root1.(Sprite)',
  ]);
});
