import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { writeFolder } from '../../src/cli/write-folder';
import { nineStones, useScratch } from '../support/cli';
import { scriptsSwf } from '../support/ruffle';
import { projector } from '../swf/containers';

const scratch = useScratch();
const movie = scratch('My Game.swf', scriptsSwf(['trace("hello")']));

test('import writes a project that carries its runtime, and says how to play it', () => {
  const folder = scratch('new/game');
  const { status, stdout } = nineStones(['import', movie, folder]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Carried over.*1 script\.\nNothing was left out[^]*npm start\n$/),
  ]);
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  expect(manifest.dependencies).toEqual({ 'nine-stones': 'file:vendor/nine-stones' });
  expect(existsSync(`${folder}/vendor/nine-stones/actionscript/index.d.ts`)).toBe(true);
});

test('a file that is cut short is not said to have lost nothing', () => {
  const folder = scratch('cut');
  const { stdout } = nineStones(['import', '-', folder], {
    input: readFileSync(movie).subarray(0, -9),
  });
  expect(stdout).toContain('Damage in the file');
  expect(stdout + readFileSync(`${folder}/import-report.md`, 'utf8')).not.toContain('Nothing');
});

test('--encoding names the code page of an old movie', () => {
  const swf = Buffer.from(scriptsSwf(['trace("??")']));
  swf.set([0xe4, 0xe0], swf.indexOf('??'));
  swf[3] = 5;
  const guessed = nineStones(['import', '-', scratch('guessed')], { input: swf });
  expect(guessed.stdout).toContain('Text in an unknown code page');
  const folder = scratch('russian');
  nineStones(['import', '-', folder, '--encoding', 'windows-1251'], { input: swf });
  expect(readFileSync(`${folder}/stage/main.scripts.ts`, 'utf8')).toContain('да');
});

test('a projector is imported, into a folder that only a file manager has used', () => {
  mkdirSync(scratch('seen'));
  for (const name of ['.DS_Store', 'Thumbs.db', 'desktop.ini']) scratch(`seen/${name}`, '');
  const program = scratch('Game.EXE', projector(readFileSync(movie)));
  expect(nineStones(['import', program, scratch('seen')]).status).toBe(0);
  expect(readFileSync(scratch('seen/README.md'), 'utf8')).toMatch(/^# Game\n/);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s half-way through leaves nothing', (signal, exit) => {
  const hook = `const fs = require('node:fs');
    const write = fs.writeFileSync;
    fs.writeFileSync = (file, ...rest) => {
      if (file.endsWith('README.md')) process.kill(process.pid, '${signal}');
      write(file, ...rest);
    };`;
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(scratch('hook.js', hook))}` };
  const { status, stderr } = nineStones(['import', movie, scratch('stopped/game')], { env });
  expect([status, stderr]).toEqual([exit, `nine-stones: stopped by ${signal}\n`]);
  expect(existsSync(scratch('stopped'))).toBe(false);
});

test('a folder that holds something is left alone', () => {
  mkdirSync(scratch('mine'));
  scratch('mine/.notes', 'kept');
  const { status, stderr } = nineStones(['import', movie, scratch('mine')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('it already holds .notes')]);
  expect(readdirSync(scratch('mine'))).toEqual(['.notes']);
});

test.each([
  [
    'a page',
    () => [scratch('page.swf', '<!doctype html><p>Not found</p>')],
    /cannot import .*page\.swf/,
  ],
  ['a missing file', () => [scratch('none.swf')], /cannot read .*no such file/],
  ['an unknown code page', () => [movie, '--encoding', 'klingon'], /klingon/],
])('%s is refused, and no folder is made', (_name, given, message) => {
  const { status, stdout, stderr } = nineStones(['import', ...given(), scratch('never')]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
  expect(existsSync(scratch('never'))).toBe(false);
});

test('a write that fails half-way leaves things as they were', async () => {
  const files = new Map(['a.ts', 'b/c.ts', 'a.ts/d.ts'].map((path) => [path, '']));
  mkdirSync(scratch('empty'));
  for (const folder of ['empty', 'absent/too']) {
    await expect(writeFolder(scratch(folder), files)).rejects.toThrow(/^cannot write/);
  }
  expect([readdirSync(scratch('empty')), existsSync(scratch('absent'))]).toEqual([[], false]);
});
