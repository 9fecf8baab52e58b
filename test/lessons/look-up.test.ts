import { shape, text } from '../../src/timeline/art';
import { Movie } from '../../src/timeline/movie';
import { rect } from '../../src/timeline/paths';
import { LOOK_UP } from '../../stage/lessons/look-up';
import { beetleOn, onBoard, stageOf } from '../../stage/lessons/set';
import { piece } from '../../symbols/piece';

const lines = Object.values(LOOK_UP).flatMap((topic) => topic.flatMap((e) => e.runtime ?? []));

test.each(lines)('%s runs on the runtime', (line) => {
  const clip = new Movie(stageOf(onBoard(1, beetleOn('B4')), piece)).root;
  const mc = clip.attachMovie('piece', 'mc', 1)!;
  // A misspelt property would not throw, so each one must be known. Handlers start out unset.
  for (const [, name] of line.matchAll(/\bmc\.(?!on[A-Z])(\w+)/g)) expect(name in mc).toBe(true);
  const given = { clip, mc, shape, rect, text, i: 0, f: () => undefined };
  expect(() => new Function(...Object.keys(given), line)(...Object.values(given))).not.toThrow();
});
