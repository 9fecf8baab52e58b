import { readFileSync } from 'node:fs';
import { nineStones, useScratch } from '../support/cli';

const scratch = useScratch();
const recording = (swf) => `${__dirname}/../recordings/games-swf${swf}.json`;
const turn = (x, y, roll = 0) => ({ place: [x, y], roll });
const game = (more = {}) => ({ beetle: [7, 7], stones: [], step: 0, turns: [turn(0, 0)], ...more });
const replay = (input) => nineStones(['replay', '-'], { input });

test.each([6, 7])('every game recorded in SWF %i replays exactly', (swf) => {
  const { status, stdout, stderr } = nineStones(['replay', recording(swf), '--swf', `${swf}`]);
  const recorded = JSON.parse(readFileSync(recording(swf), 'utf8'));
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual(recorded.map((one) => one.expect));
});

test('a game that starts with stones spent ends on the ninth', () => {
  const { stdout } = replay(JSON.stringify([game({ step: 8 })]));
  expect(JSON.parse(stdout)).toMatchObject([[{ x: 7, y: 6, result: 'failure' }]]);
});

const clean = JSON.stringify([game()], null, 2);
test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['UTF-16LE without a BOM', Buffer.from(clean, 'utf16le')],
])('a file with %s reads like a clean one', (_, bytes) => {
  expect(JSON.parse(nineStones(['replay', scratch('game.json', bytes)]).stdout)).toEqual([
    [{ x: 7, y: 6, dongArray: [1, 2, 3, 4], long: 4, dong: 1, win: 0, ti: 97, result: 'playing' }],
  ]);
});

test.each([
  [{ turns: [turn(0, 0), turn(15, 0)] }, 'game 2, turn 2: cell [15, 0] is off the board'],
  [{ turns: [turn(0, 0), turn(0, 0)] }, 'game 2, turn 2: cell [0, 0] is taken by a stone'],
  [{ turns: [turn(7, 7)] }, 'game 2, turn 1: cell [7, 7] is taken by the beetle'],
  [{ beetle: [-1, 7], turns: [turn(14, 6)] }, 'game 2, turn 1: cell [14, 6] cannot be clicked'],
  [{ step: 8, turns: [turn(0, 0), turn(1, 0)] }, 'game 2, turn 2: the game has already ended'],
  [{ step: 9 }, 'game 2, turn 1: the game has already ended'],
  [{ turns: [{ place: [0, 0] }] }, 'game 2, turn 1: "roll" is missing'],
  [{ turns: [turn(0, 0, -1)] }, 'game 2, turn 1: "roll" must be a whole number'],
  [{ turns: [turn(0.5, 0)] }, 'game 2, turn 1: "place" must be two whole numbers'],
  [{ stones: undefined }, 'game 2: "stones" is missing'],
  [{ stones: [[7, 7]] }, 'game 2: stone 1 at [7, 7] is on the beetle'],
  [{ step: '3' }, 'game 2: "step" must be a whole number from 0 to 9, found "3"'],
])('a bad game exits 2 and names the game and the turn (%#)', (change, message) => {
  const { status, stdout, stderr } = replay(JSON.stringify([game(), game(change)]));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['[{},\n{"turns": [{}, {"roll" 1}]}]', 'game 2, turn 2: broken JSON at line 2, column 24'],
  [
    '[{"turns": [{"roll": 1',
    'game 1, turn 1: broken JSON at line 1, column 23: the file ends too soon',
  ],
  ['{"step": 0}\n{"step": 1}\n', 'line 2, column 1, as in JSON Lines'],
  ['{"step": NaN}', 'line 1, column 10: invalid symbol, found "NaN"'],
  ['', 'it is empty'],
  ['['.repeat(200_000), 'broken JSON'],
])('broken JSON exits 2 and says where (%#)', (text, message) => {
  expect(replay(text)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('a missing file and an oversized one are refused by name', () => {
  expect(nineStones(['replay', scratch('none.json')]).stderr).toMatch(/none\.json: no such file/);
  const huge = scratch('huge.json', Buffer.alloc(33 * 1024 * 1024, ' '));
  expect(nineStones(['replay', huge]).stderr).toMatch(/huge\.json: it is over 32 MB/);
});
