// An imported project's `npm test` and `npm run accept`, with our tools in place of an install.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { PNG } from 'pngjs';
import { nineStones, useScratch } from '../../support/cli';
import { ROOT } from '../../support/packed';
import { INTRO_FRAMES, gameSwf } from './game';

const scratch = useScratch();
const cwd = scratch('game');
const SCRIPTS = 'stage/main.scripts.ts';
const OWNED = ['stage', 'symbols', 'test', '.cache'];
let firstRun: ReturnType<typeof npm>;

/** Less the check of types. */
function npm(script: string, args = '') {
  const { scripts } = JSON.parse(readFileSync(`${cwd}/package.json`, 'utf8'));
  const options = { cwd, shell: true, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(`${scripts[script]} ${args}`, options);
  return { status, output: stdout + stderr };
}

function edit(file: string, from: string | RegExp, to: string) {
  const text = readFileSync(`${cwd}/${file}`, 'utf8');
  expect(text).toMatch(from);
  scratch(`game/${file}`, text.replace(from, to));
}

beforeAll(() => {
  nineStones(['import', scratch('game.swf', gameSwf()), cwd]);
  mkdirSync(`${cwd}/node_modules`);
  symlinkSync(`${cwd}/vendor/nine-stones`, `${cwd}/node_modules/nine-stones`, 'junction');
  symlinkSync(`${ROOT}/node_modules`, scratch('node_modules'), 'junction');
  firstRun = npm('test');
  for (const part of OWNED) cpSync(`${cwd}/${part}`, scratch(`first/${part}`), { recursive: true });
}, 60_000);

afterEach(() => {
  for (const part of OWNED) {
    rmSync(`${cwd}/${part}`, { recursive: true, force: true });
    cpSync(scratch(`first/${part}`), `${cwd}/${part}`, { recursive: true });
  }
});

test('the first run finds plays, and they pass in a clone with CRLF', () => {
  expect(firstRun).toEqual({
    status: 0,
    output: expect.stringMatching(/12 of 12 scripts \(100%\)/),
  });
  rmSync(`${cwd}/.cache`, { recursive: true });
  for (const file of ['test/plays/explored-1.json', 'test/accepted/code.txt', SCRIPTS])
    edit(file, /\n/g, '\r\n');
  expect(npm('test')).toEqual({
    status: 0,
    output: expect.not.stringMatching(/Exploring|accepted/),
  });
});

test('a failure names the play, the frame, the value and the script, until it is accepted', () => {
  edit(SCRIPTS, '+= 20', '+= 10');
  const { status, output } = npm('test');
  expect(status).toBe(1);
  expect(output).toMatch(/✗ explored-\d\n +Frame \d+: `_root.score` is 10, and was 20\n/);
  expect(output).toMatch(/Edited, and run by then: stage\/main.scripts.ts:\d+ onEnterFrame\n/);
  expect(npm('accept').status).toBe(0);
  expect(npm('test').status).toBe(0);
});

test('edited art is a change, with pictures of before and after', () => {
  const svg = readdirSync(`${cwd}/symbols/art`).find((name) =>
    readFileSync(`${cwd}/symbols/art/${name}`, 'utf8').includes('#ffcc00'),
  );
  edit(`symbols/art/${svg}`, '#ffcc00', '#00ffcc');
  const { status, output } = npm('test');
  expect([status, output]).toEqual([1, expect.stringMatching(/the art of `\w+` has changed/)]);
  const { data, width } = PNG.sync.read(readFileSync(`${cwd}/${/\S+\.png/.exec(output)![0]}`));
  const panelOf = (color: string) =>
    Math.floor((((data.indexOf(`${color}ff`, 0, 'hex') / 4) % width) * 3) / width);
  expect(['ffcc00', '00ffcc', 'ff0040'].map(panelOf)).toEqual([0, 1, 2]);
});

test("an error in a level's set-up fails, on the first run too", () => {
  edit(SCRIPTS, /(.*trace\('Level 2'\))/, 'if (Math.PI) throw new Error(); $1');
  const line =
    readFileSync(`${cwd}/${SCRIPTS}`, 'utf8')
      .split('\n')
      .findIndex((one) => one.includes('throw')) + 1;
  const failure = { status: 1, output: expect.stringContaining(`${SCRIPTS}:${line} throws Error`) };
  expect(npm('test')).toEqual(failure);
  rmSync(`${cwd}/test/accepted`, { recursive: true });
  expect(npm('test')).toEqual(failure);
});

test('with the intro cut, the plays still get to their levels, and say that nothing else has moved', () => {
  edit(SCRIPTS, /(\w+\.)?best = 0;/, "$1best = 0; $1gotoAndStop('menu');");
  const { status, output } = npm('test');
  expect(status).toBe(1);
  expect(output).toContain(`The scene "menu" comes at frame 1, and came at ${INTRO_FRAMES + 1}.`);
  expect(output).toContain('From frame 1 to its end, all is as it was.');
  expect(output).toContain('11 of 12 scripts');
  expect(output).not.toContain('does not get to its end');
});

test('a play that no longer gets to its end says so', () => {
  edit(SCRIPTS, '> 240', '> 24000');
  expect(npm('test').output).toMatch(/no longer comes to the scenes? "level2"/);
  expect(npm('accept')).toEqual({
    status: 0,
    output: expect.stringContaining('does not get to its end'),
  });
});

test("verify's input files are plays too, and a broken one is refused", () => {
  scratch(
    'game/test/plays/saved.json',
    '{"format": "nine-stones input", "version": 1, "steps": [3, [5, 5]]}',
  );
  expect(npm('test', 'saved')).toEqual({
    status: 0,
    output: expect.stringContaining('✓ saved: 4 frames'),
  });
  expect(existsSync(`${cwd}/test/accepted/saved.br`)).toBe(true);
  edit('test/plays/saved.json', '[5, 5]', '"jump"');
  expect(npm('test')).toEqual({
    status: 2,
    output: expect.stringMatching(/^test\/plays\/saved.json is not a play: step 2/),
  });
});

test('no string becomes code', () => {
  edit(SCRIPTS, /$/, `Function('console.log(6 * 7)')();`);
  expect(npm('test')).toEqual({ status: 2, output: expect.stringContaining('EvalError') });
});
