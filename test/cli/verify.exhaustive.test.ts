import { nineStones, useScratch } from '../support/cli';

const scratch = useScratch();

test('our published game and its import do not differ, in a play that reaches every script', () => {
  nineStones(['publish', scratch('beetle.swf')]);
  const { status, stdout } = nineStones(['verify', 'beetle.swf'], { cwd: scratch('') });
  expect(stdout).toMatch(/No difference in \d+ frames .* reached 6 of 6 scripts/);
  expect(status).toBe(0);
});
