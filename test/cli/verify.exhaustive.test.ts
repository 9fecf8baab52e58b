import { nineStones, useScratch } from '../support/cli';

const scratch = useScratch();

test('our published game and its import do not differ in play that stops short of an ending', () => {
  nineStones(['publish', scratch('beetle.swf')]);
  const { status, stdout } = nineStones(['verify', 'beetle.swf'], { cwd: scratch('') });
  expect(stdout).toMatch(/No difference in 300 frames .* reached 1[1-6] of 16 scripts/);
  // Only the result panel and its nameless clips may be missing.
  expect(stdout).not.toMatch(/ script (?!jieguo|clip\d)/);
  expect(status).toBe(0);
});
