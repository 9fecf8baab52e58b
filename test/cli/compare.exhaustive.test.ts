import { actionScript } from '../../stage/beetle/actionscript';
import { nineStones, useScratch } from '../support/cli';
import { HOMEWORK } from './homework';

const scratch = useScratch();
const ours = (from: string, to: string) => actionScript.beetleMove.replace(from, to);
const compare = (listing: string | Uint8Array, ...args: string[]) =>
  nineStones(['compare', '--listing', scratch('listing.txt', listing), '--seed', '5', ...args]);

describe('compare', () => {
  test('our reconstruction agrees with the port in SWF 7, through every kind of game', () => {
    const { status, stdout, stderr } = nineStones(['compare', '--swf', '7', '--games', '8']);
    expect(stdout).toMatch(/our reconstruction in Ruffle: SWF 7, seed \d+/);
    expect(stdout).toContain('4,096 neighbourhoods, with every roll: 7,798 moves');
    expect(stdout).toMatch(
      /8 whole games: .* [23] wins.* top 1, bottom 1, left 1, right 1\nNo diff/,
    );
    expect(stderr).toMatch(/Moves: (\d+)\/\1\n$/);
    expect(status).toBe(0);
  });

  test('a student’s own script, damaged and among prose, agrees in SWF 6', () => {
    const { status, stdout } = compare(Buffer.from(`\uFEFF${HOMEWORK}`, 'utf16le'), '--games', '8');
    expect(stdout).toContain('Listing: lines 3 to 35, 8 repairs\n  line 6: read For as for\n');
    expect(stdout).toContain('No difference.');
    expect(status).toBe(0);
  });

  test('a difference is shrunk, and shown as a board with both sides’ values', () => {
    const { status, stdout } = compare(ours('stoneAt(0, -2) && ', ''));
    expect(stdout).toContain('dongArray (ways out) is [1, 2, 3, 4] in the port, but [2, 3, 4] in');
    expect(stdout).toContain('the beetle on H8, stones on G7, G9, step 1, roll 0.');
    expect(stdout).toMatch(/^ {2}G( {2}\.){6} {2}# {2}\. {2}#( {2}\.){6}\n {2}H( {2}\.){7} {2}@/m);
    expect(stdout).toMatch(/^! +dongArray +\[1, 2, 3, 4\] +\[2, 3, 4\]$/m);
    expect(stdout).toMatch(/^ +win +0 +0$/m);
    expect(stdout).toMatch(/Notice, line \d+: Long-- is left as it is/);
    expect(status).toBe(1);
  });

  test('a difference that needs a game’s history is shown with the turns that lead to it', () => {
    const { status, stdout } = compare(`${actionScript.beetleMove}
      if (_root.tray.stone1._currentframe > 1 && before == 1) _root.dian0._visible = false;
      before = _root.step;`);
    expect(stdout).toMatch(/only after the turns \w+ \(roll \d+\), \w+ \(roll \d+\), with/);
    expect(stdout).toMatch(/^! +buttons +dian0 visible +dian0 hidden$/m);
    expect(status).toBe(1);
  });

  test.each([
    ['an endless loop', 'while (true) {}', /is a loop endless/],
    ['endless recursion', 'function again() { again(); }\nagain();', /too deeply/],
    ['an array that holds itself', 'dongArray = []; dongArray[0] = dongArray;', /memory or stack/],
    ['a syntax error', '_root.xxx = 1;\n_root.yyy = ;', /listing\.txt: line 2, column 13/],
    ['no listing', 'Only some words here.', /listing\.txt: no listing found/],
    ['too much text', ' '.repeat(2 ** 20 + 1), /over 1 MB/],
  ])('%s exits 2 with one message', (_, listing, message) => {
    const { status, stderr } = compare(listing);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
    expect(status).toBe(2);
  });
});
