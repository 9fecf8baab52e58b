import { firstDifference } from '../../../src/workshop/conform/difference';
import { keptDifferenceIn } from '../../../src/workshop/conform/kept';
import { randomPlan } from '../../../src/workshop/conform/random-movie';
import { shrink } from '../../../src/workshop/conform/shrink';
import { USES } from '../../../src/workshop/conform/uses';

const plans = Array.from({ length: 200 }, (_, seed) => randomPlan(seed));

test('a seed gives one movie, and the movies hold everything that conform claims to try', () => {
  expect(randomPlan(7)).toEqual(plans[7]);
  const text = JSON.stringify(plans);
  const words =
    `label tween gotoAndPlay gotoAndStop nextFrame prevFrame attachMovie duplicateMovieClip
    removeMovieClip swapDepths swapWith _x _alpha _visible enabled unload onEnterFrame dragOut
    releaseOutside button down leave skew tint masks morph holder field keyDown mouseMove`.split(
      /\s+/,
    );
  words.push(...Object.keys(USES));
  expect(words.filter((word) => !text.includes(`"${word}"`))).toEqual([]);
});

test('few movies get into a situation where a difference would be excused', async () => {
  const excusable = (await Promise.all(plans.slice(0, 30).map(keptDifferenceIn))).filter(Boolean);
  expect(excusable.length).toBeGreaterThan(0);
  expect(excusable.length).toBeLessThan(30 / 5);
});

test.each([
  [[['a 1']], [['a 1.004']], undefined],
  [[['a 180']], [['a -179.999']], undefined],
  [[['a 1']], [['a 1.05']], { step: 0, line: 0 }],
  [[['measure 1']], [['measure 1.1']], undefined],
  [[['measure 1']], [['measure 1.15']], { step: 0, line: 0 }],
  [[['a 90']], [['a -90']], { step: 0, line: 0 }],
  [[['s1 ends']], [['s2 ends']], { step: 0, line: 0 }],
  [[['a'], ['b']], [['a'], ['b', 'c']], { step: 1, line: 1 }],
  [[['a']], [], { step: 0, line: 0 }],
])('%j and %j first differ at %j', async (ours, theirs, expected) => {
  expect(await firstDifference(ours, theirs)).toEqual(expected);
});

test('shrinking keeps only what the difference needs', async () => {
  const hasDragOut = async (plan) => JSON.stringify(plan).includes('"dragOut"');
  const plan = plans.find((one) => JSON.stringify(one).includes('"dragOut"'))!;
  const smallest = await shrink(plan, hasDragOut);
  expect(JSON.stringify(smallest)).toMatch(/"on":\{"dragOut":\{"name":"s\d+","actions":\[\]\}\}/);
  expect(JSON.stringify(smallest).length).toBeLessThan(400);
  expect(smallest.inputs).toEqual([]);
});
