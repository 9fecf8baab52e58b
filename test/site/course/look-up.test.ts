import { shape, text } from '../../../src/runtime/timeline/art';
import { Movie } from '../../../src/runtime/timeline/movie';
import { rect } from '../../../src/runtime/timeline/paths';
import { LOOK_UP } from '../../../src/site/course/lessons/look-up';
import { beetleOn, onBoard, stageOf } from '../../../src/site/course/lessons/set';
import { piece } from '../../../symbols/piece';

const lines = Object.values(LOOK_UP).flatMap((topic) => topic.flatMap((e) => e.runtime ?? []));

test.each(lines)('%s runs on the runtime', (line) => {
  const clip = new Movie(stageOf(onBoard(1, beetleOn('B4')), piece)).root;
  const mc = clip.attachMovie('piece', 'mc', 1)!;
  // A misspelt property would not throw, so each one must be known. Handlers start out unset.
  for (const [, name] of line.matchAll(/\bmc\.(?!on[A-Z])(\w+)/g)) expect(name in mc).toBe(true);
  const given = { clip, mc, shape, rect, text, i: 0, f: () => undefined };
  expect(() => new Function(...Object.keys(given), line)(...Object.values(given))).not.toThrow();
});
