import { type MovieDefinition } from '../../../src/runtime';
import { shape } from '../../../src/runtime/symbols/art';
import { rect } from '../../../src/runtime/symbols/paths';
import { stillClip } from '../../../src/runtime/symbols/symbol';
import { type AimedPlay, readPlayFile, writePlayFile } from '../../../src/workshop/plays/play-file';
import { Scout } from '../../../src/workshop/plays/scout';
import { compare, isSame } from '../../../src/workshop/testing/compare';
import { packed, unpacked } from '../../../src/workshop/testing/result';
import { run } from '../../../src/workshop/testing/rig';
import { keys } from '../../../src/runtime/features/keys';

const art = [shape(rect(0, 0, 20, 20), '#008800')];
const door = { kind: 'button', name: 'door', up: art, over: art, down: art, hit: art } as const;

/** An intro that throws dice in each frame, a menu, and a level that throws them once. */
function build({ intro = 10, doorX = 0, speed = 0.1 } = {}) {
  const keyframes = [
    ...(intro > 0 ? [{ frame: 1, script: 'intro' }] : []),
    {
      frame: intro + 1,
      script: 'stop',
      place: [{ symbol: door, name: 'door', x: doorX, on: { release: 'enter' } }],
    },
    { frame: intro + 2, script: 'level', place: [{ symbol: stillClip('hero', { draw: art }) }] },
  ];
  const definition: MovieDefinition = {
    ...{ width: 200, height: 100, frameRate: 10, background: '#ffffff', features: [keys] },
    root: { kind: 'clip', name: 'main', frames: intro + 2, layers: [{ name: 'all', keyframes }] },
    scripts: {
      intro: (root) => (root.onEnterFrame = () => void root.movie.random(9)),
      stop: (root) => (root.stop(), delete root.onEnterFrame),
      enter: (root) => (root.movie.trace(root.movie.random(1e6)), root.nextFrame()),
      level: ({ movie, vars }) => (
        movie.trace(movie.use(keys).isDown(32)),
        (vars.speeds = [0, 0, speed, 0, 0, 0])
      ),
    },
  };
  return {
    definition,
    parts: [],
    scout: new Scout({ probes: [], keyCodes: [], hearsKeys: false }),
  };
}

const play: AimedPlay = readPlayFile({
  ...{ format: 'nine-stones play', version: 1, seed: 7 },
  steps: [
    ...[4, 'down', 'up', { keyDown: ' ' }, 6, { scene: 'menu', shows: ['door'] }],
    ...[{ on: '_root.door', at: [5, 5] }, 'down', 'up', 1, { scene: 'level', shows: ['hero'] }, 2],
  ],
});
const resultOf = (changes = {}) => run(build(changes), play).result;
const eventsOf = (changes = {}) => resultOf(changes).frames.flatMap(({ events }) => events);

test.each([{ intro: 0 }, { intro: 3 }, { intro: 90 }, { doorX: 150 }])(
  'after the change %j a play gets to its level, with the same dice and the same keys down',
  (change) => {
    expect(eventsOf()).toEqual([expect.stringMatching(/\d{3}/), 'traces "true"']);
    expect(eventsOf(change)).toEqual(eventsOf());
    expect(isSame(compare(resultOf(), resultOf(change)))).toBe(false);
  },
);

test("a number's last bits are no difference", () => {
  expect(isSame(compare(resultOf(), resultOf({ speed: 0.1 + 1e-15 })))).toBe(true);
  expect(compare(resultOf(), resultOf({ speed: 0.1001 })).findings).toMatchObject([
    { frame: { frame: 12 }, change: { path: '_root.speeds[2]', now: 0.1001, before: 0.1 } },
  ]);
});

test('a play and its result are read as they were written', () => {
  expect(readPlayFile(JSON.parse(writePlayFile(play)))).toEqual(play);
  const result = resultOf({ intro: 90 });
  expect(compare(unpacked(packed(result)), result)).toMatchObject({ findings: [], isInStep: true });
  const steps = [{ scene: 'menu', shows: [] }];
  expect(() => readPlayFile({ format: 'nine-stones play', version: 1, steps })).toThrow(
    /step 1: "scene"/,
  );
});
