// What an imported project's own scripts do, with our tools in place of an install.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { nineStones, useScratch } from '../../support/cli';
import { runIn } from '../../support/packed';
import { scriptsSwf } from '../../support/ruffle';

const scratch = useScratch();
const cwd = scratch('game');

beforeAll(() => {
  nineStones(['import', scratch('game.swf', scriptsSwf(['trace("one\\rtwo\\r")'])), cwd]);
});

test('git ignores what verify and the build write, and no symbol', () => {
  const ignored = ['game-difference.html', 'game-difference-2.json', 'dist/main.js'];
  const symbols = ['symbols/spot-difference.ts', 'assets/spot-difference.png'];
  runIn(cwd, 'git', 'init', '--quiet');
  const found = runIn(cwd, 'git', 'check-ignore', ...ignored, ...symbols);
  expect(found.trim().split('\n')).toEqual(ignored);
});

test('on another computer, npm run verify finds the command where npm puts it on Windows', () => {
  rmSync(`${cwd}/.cache/origin.json`);
  const options = { cwd, env: { PATH: scratch('npm') }, encoding: 'utf8' } as const;
  const verify = () => spawnSync(process.execPath, ['test/verify.js', 'a & b.swf'], options);
  expect(verify()).toMatchObject({ status: 2, stderr: expect.stringMatching(/In a clone/) });

  const folder = 'npm/node_modules/nine-stones/dist/cli';
  mkdirSync(scratch(folder), { recursive: true });
  scratch(`${folder}/nine-stones.js`, 'console.log(process.argv.slice(2).join())');
  expect(verify()).toMatchObject({ status: 0, stdout: 'verify,a & b.swf,.\n' });
});
