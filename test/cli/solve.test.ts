import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { COMMAND, nineStones, useScratch } from '../support/cli';

const RECORDED = path.join(__dirname, '../recordings/odds.json');
const OPENING = { beetle: [7, 7], stones: [], step: 0 };
const scratch = useScratch();
const solve = (input: string | Buffer) => nineStones(['solve', '-'], { input });

test('gives the recorded odds, and a recorded best cell or null', () => {
  const { status, stdout, stderr } = nineStones(['solve', RECORDED]);
  expect([status, stderr]).toEqual([0, '']);
  const positions: { expect: { odds: number; best: number[][] } }[] = JSON.parse(
    readFileSync(RECORDED, 'utf8'),
  );
  const solutions = JSON.parse(stdout);
  expect(solutions).toHaveLength(positions.length);
  positions.forEach(({ expect: { odds, best } }, i) => {
    expect(Math.abs(solutions[i].odds - odds)).toBeLessThan(1e-9);
    expect(odds === 0 ? [null] : best).toContainEqual(solutions[i].best);
  });
});

test.each([
  ['a list', JSON.stringify([OPENING])],
  ['one position alone', JSON.stringify(OPENING)],
  ['UTF-16', Buffer.from(`\ufeff${JSON.stringify([OPENING])}\r\n`, 'utf16le')],
])('solves the opening from %s on standard input', (_, input) => {
  expect(JSON.parse(solve(input).stdout)).toEqual([{ odds: 4783 / 5184, best: [7, 6] }]);
});

test('an empty list has an empty answer', () => {
  expect(JSON.parse(solve('[]').stdout)).toEqual([]);
});

test.each([
  ['{"beetle": [7, 7], "stones": []}', 'position 2: "step" is missing'],
  ['{"beetle": [7, 7], "stones": [[15, 0]], "step": 1}', 'position 2: stone 1 at [15, 0] is off'],
  ['{"beetle": [7, 7], "stones": [], "step": 10}', 'position 2: "step" must be'],
  ['{"beetle": [7, 7], "stones": [,]}', 'position 2: broken JSON at line 1'],
])('refuses %s, prints no results and exits 2', (second, fault) => {
  const file = scratch('bad.json', `[${JSON.stringify(OPENING)}, ${second}]`);
  const { status, stdout, stderr } = nineStones(['solve', file]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`bad.json: ${fault}`);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test('a hard position shows progress long before its answer', async () => {
  const hard = scratch('hard.json', JSON.stringify([OPENING, { ...OPENING, beetle: [1, 1] }]));
  const command = spawn(process.execPath, [COMMAND, 'solve', hard]);
  const [line] = await Promise.race([once(command.stderr, 'data'), once(command, 'close')]);
  command.kill();
  expect(`${line}`).toMatch(/^Solving position 2 of 2: [\d,]+ boards searched/);
});
