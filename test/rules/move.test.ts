import { readFileSync } from 'node:fs';
import { stoneTest } from '../../src/rules/game';
import { beetleChoices, moveBeetle } from '../../src/rules/move';
import { judgeChoices } from '../../src/rules/verdicts';

// prettier-ignore
const AROUND = [[0,-1],[0,1],[-1,0],[1,0],[-1,-1],[1,-1],[-1,1],[1,1],[0,-2],[0,2],[-2,0],[2,0]];
const rows = readFileSync(`${__dirname}/../recordings/neighbourhoods.tsv`, 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split('\t'));

test.each([6, 7] as const)('SWF %i matches all 4,096 recorded neighbourhoods', (swf) => {
  const column = swf === 6 ? 1 : 3;
  const ours = rows.map(([mask]) => {
    const stones = AROUND.filter((_, bit) => Number(mask) & (1 << bit));
    const { dongArray, long } = beetleChoices(stoneTest(stones), [0, 0], swf);
    return `${mask}: ${dongArray} of ${long}`;
  });
  expect(ours).toHaveLength(4096);
  expect(ours).toEqual(rows.map((row) => `${row[0]}: ${row[column]} of ${row[column + 1]}`));
});

test('a trapped beetle still draws random(1), stays, and loses', () => {
  const random = jest.fn(() => 0);
  const move = moveBeetle(stoneTest(AROUND.slice(0, 4)), [0, 0], 6, random);
  expect(random.mock.calls).toEqual([[1]]);
  expect(move).toMatchObject({ dongArray: [0], dong: 0, to: [0, 0], win: 1 });
});

test('when every exit is a dead end, the last one is kept', () => {
  const { verdicts } = judgeChoices(stoneTest([AROUND[0], ...AROUND.slice(4)]), [0, 0], 6);
  expect(verdicts).toEqual({ 1: 'blocked', 2: 'dead end', 3: 'dead end', 4: 'last resort' });
});
