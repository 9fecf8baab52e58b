// What an imported project's own scripts do, with our tools in place of an install.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { nineStones, useScratch } from '../../support/cli';
import { ROOT, runIn } from '../../support/packed';
import { scriptsSwf } from '../../support/ruffle';

const scratch = useScratch();
const cwd = scratch('game');

beforeAll(() => {
  nineStones(['import', scratch('game.swf', scriptsSwf(['trace("one\\rtwo\\r")'])), cwd]);
  mkdirSync(`${cwd}/node_modules`);
  symlinkSync(`${cwd}/vendor/nine-stones`, `${cwd}/node_modules/nine-stones`, 'junction');
});

/** `npm test`, but for the check of types. */
function npmTest() {
  const { scripts } = JSON.parse(readFileSync(`${cwd}/package.json`, 'utf8'));
  const line = `${scripts.pretest.replace('tsc && ', '')} && ${scripts.test}`;
  const PATH = `${ROOT}/node_modules/.bin${path.delimiter}${process.env.PATH}`;
  const env = { ...process.env, PATH };
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

test('its test passes in a clone with CRLF, and lets no string become code', () => {
  expect(npmTest().status).toBe(0);
  const recording = readFileSync(`${cwd}/test/recording.txt`, 'utf8');
  scratch('game/test/recording.txt', recording.replace(/\r?\n/g, '\r\n'));
  expect(npmTest().status).toBe(0);

  appendFileSync(`${cwd}/stage/main.scripts.ts`, `Function('console.log(6 * 7)')();`);
  expect(npmTest()).toEqual({ status: 1, output: expect.stringContaining('EvalError') });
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
