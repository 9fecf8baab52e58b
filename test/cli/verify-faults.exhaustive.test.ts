import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { rect, shape, stillClip } from '../../src/runtime';
import { publish } from '../../src/workshop/publisher/publish';
import { nineStones, useScratch } from '../support/cli';
import { scriptsSwf, stageOf } from '../support/ruffle';

const scratch = useScratch();
const verify = (...given: string[]) => nineStones(['verify', ...given], { cwd: scratch('') });

const box = stillClip('box', { draw: [shape(rect(0, 0, 12, 12), '#3060c0')] });
const field = { kind: 'textField', size: 12, bounds: { left: 0, top: 0, right: 60, bottom: 20 } };
const place = [
  { symbol: box, x: 5, y: 5, on: { release: 'score' } },
  { symbol: box, x: 40, y: 5, on: { press: 'grab', release: 'drop' } },
  { symbol: box, x: 5, y: 30, onClipEvent: { enterFrame: 'steer', mouseMove: 'follow' } },
  { symbol: { ...field, name: 'score', variable: 'score' }, x: 5, y: 50 },
  { symbol: { ...field, name: 'who', variable: 'who', input: true }, x: 5, y: 75 },
];
const scripts = {
  begin: 'stop(); score = 0; who = "";',
  score: '_root.score = 8;',
  grab: 'this.startDrag();',
  drop: 'stopDrag();',
  steer: `if (Key.isDown(Key.RIGHT)) _x += 1 + random(3);
    if (_root.who != "") trace("<b>" + _root.who);`,
  follow: 'trace(_root._xmouse);',
  never: 'trace("the end");',
};
const frames = [
  { frame: 1, script: 'begin', place },
  { frame: 2, script: 'never' },
];
const movie = scratch('game.swf', publish(stageOf(2, frames), { version: 7, scripts }));

/** An import with one token changed. */
function edited(name: string, from: string, to: string): string {
  nineStones(['import', movie, scratch(name)]);
  const file = scratch(`${name}/stage/main.scripts.ts`);
  const source = readFileSync(file, 'utf8');
  expect(source).toContain(from);
  writeFileSync(file, source.replace(from, to));
  return name;
}

test('it clicks, drags, types and steers, and lists what it could not reach', () => {
  const { status, stdout } = verify('game.swf', '--frames', '80');
  expect(stdout).toMatch(/not checked:\n {2}stage\/main.scripts.ts:\d+ script .*\n.*frame 2\n/);
  expect(stdout).toContain(
    'No difference in 80 frames of play (seed 0), which reached 6 of 7 scripts, 2 of 2 branches',
  );
  expect(status).toBe(0);
});

test('a score of 9 for 8 is found, shrunk to its click, and replayed', () => {
  const found = verify('game.swf', edited('score', '= 8', '= 9'), '--frames', '80');
  expect(found.stdout).toMatch(
    /^A difference at frame 1, after 3 inputs:\n {2}`_root.score` is 9, and 8 in the original/,
  );
  expect(found.stdout).toMatch(/Look first at stage\/main.scripts.ts:\d+ script/);
  expect(found.status).toBe(1);
  const report = readFileSync(scratch('game-difference.html'), 'utf8');
  expect(report.match(/<img /g)).toHaveLength(2);
  expect(report).toContain('score = 9');

  const replayed = verify('game.swf', 'score', '--input', 'game-difference.json');
  expect(replayed.stdout).toMatch(/^A difference at frame 1, after 3 inputs:/);
  expect(replayed.status).toBe(1);
  expect(verify('game.swf', '--input', 'game-difference.json').status).toBe(0);

  const accept = (...entries) => {
    scratch('score/accepted-differences.json', JSON.stringify(entries));
    return verify('game.swf', 'score', '--input', 'game-difference.json');
  };
  expect(accept({ value: '_root.score' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/accepted-differences.json: difference 1: it needs a "reason"/),
  });
  const reason = 'A point more';
  expect(
    accept(
      { value: '_root.score', reason },
      { value: '*.text', reason },
      { drawing: 'score', reason },
    ),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Accepted:\n.*A point more[^]*No other difference/),
  });
});

test('a project’s npm script finds a changed trace, which stays text in the report', () => {
  const cwd = scratch(edited('trace', '<b>', '<i>'));
  const steps = [{ click: [20, 85] }, { keyDown: 'a' }, 1];
  const input = { format: 'nine-stones input', version: 1, steps };
  scratch('trace/game-difference.json', `\ufeff${JSON.stringify(input)}`);
  const words = ['run', '--silent', 'verify', '--', '--input', 'game-difference.json'];
  const { status, stdout } = spawnSync('npm', words, { cwd, encoding: 'utf8' });
  expect(stdout).toContain('Ruffle traced "<b>a", and the port "<i>a".');
  expect(status).toBe(1);
  expect(readFileSync(`${cwd}/game-difference.html`, 'utf8')).not.toMatch(/<[bi]>/);
});

test('a gzipped movie in another code page agrees with its import in that code page', () => {
  const swf = Buffer.from(scriptsSwf(['trace("????")']));
  swf.set([0xbe, 0xc5, 0x81, 0x40], swf.indexOf('????'));
  swf[3] = 5;
  const cwd = scratch('chinese');
  nineStones(['import', scratch('chinese.swf.gz', gzipSync(swf)), cwd, '--encoding', 'cp936']);
  const words = ['run', '--silent', 'verify', '--', '--frames', '2'];
  expect(spawnSync('npm', words, { cwd, encoding: 'utf8' }).stdout).toMatch(/^No difference/);
  const misread = verify('chinese.swf.gz', 'chinese', '--frames', '2', '--encoding', 'cp1251');
  expect(misread.stdout).toContain('Ruffle traced "ѕЕЃ@", and the port "九丂".');
});

test.each([
  [100_000, 100_000],
  [1, 1_000_000],
])('a stage of %d × %d plays, and is too large for a picture', (width, height) => {
  const stage = { ...stageOf(1, [{ frame: 1, script: 'main' }]), width, height };
  const huge = scratch('huge.swf', publish(stage, { version: 7, scripts: { main: 'trace(1)' } }));
  const refusal = { status: 2, stderr: expect.stringMatching(/^nine-stones: .*8192 on a side\n$/) };
  expect(verify(huge)).toMatchObject(refusal);
  const run = nineStones(['run', huge, '--frames', '2', '--png', scratch('huge.png')]);
  expect(run).toMatchObject({ ...refusal, stdout: '1\n' });
});

test.each([
  [() => [scratch('page.swf', '<!doctype html>'), '.'], /cannot read .*page\.swf: /],
  [() => ['game.swf', 'nowhere'], /nowhere is not an imported project/],
  [() => ['game.swf', '--frames', '0'], /whole number from 1/],
  [() => ['game.swf', '--input', scratch('a.json', '{"steps": [1, up]}')], /broken JSON at line 1/],
  [() => ['game.swf', '--input', scratch('b.json', '[]')], /b\.json: it has no "format"/],
  [() => ['game.swf', edited('broken', '= 8', '= = 8')], /verify broken: stage\/main.scripts.ts/],
])('bad input %# is refused in one line', (given, message) => {
  const { status, stdout, stderr } = verify(...given());
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n +at /);
  expect(existsSync(scratch('page-difference.html'))).toBe(false);
});
