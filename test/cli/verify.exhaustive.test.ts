import { nineStones, useScratch } from '../support/cli';

const scratch = useScratch();

test('our published game and its import do not differ, and every script is reached', () => {
  nineStones(['publish', scratch('beetle.swf')]);
  const { status, stdout } = nineStones(['verify', 'beetle.swf'], { cwd: scratch('') });
  expect(stdout).toMatch(/No difference in 300 frames .* reached ([1-9]\d*) of \1 scripts/);
  expect(status).toBe(0);
});
