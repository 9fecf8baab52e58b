import { existsSync, readFileSync } from 'node:fs';
import { actionScript } from '../../stage/beetle/actionscript';
import { nineStones, useScratch } from '../support/cli';

const scratch = useScratch();
const ours = (from: string, to: string) => actionScript.beetleMove.replace(from, to);
const compare = (listing: string | Uint8Array, ...args: string[]) =>
  nineStones(['compare', '--listing', scratch('listing.txt', listing), '--seed', '5', ...args]);

/** The same rules in another shape: tables, a switch, `with`, booleans and Math.random. */
const HOMEWORK = `Homework for the third week
Here is my own way to move the beetle.
function taken(p, d) { return _parent.table[p.y + STEPS[d][1]][p.x + STEPS[d][0]] === 1; }
function walls(p) {
  var n = 0;
  For (var d = 1; d <= 4; d++) { n += taken(p, d) ? 1 : 0; // count them }
  return n;
}
function next(p, d) { return { x: p.x + STEPS[d][0], y: p.y + STEPS[d][1] }; }
STEPS = [[0, 0], [0, -1], [0, 1], [-1, 0], [1, 0]];
var here = { x: _root.xxx, y: _root.yyy }, open = [];
for (var way = 1; way < 5; way++) if (!taken(here, way)) open.push(way);
win = open.length == 0;
dong Array = win ? [0] : [];
while (open.length) {
  way = open.shift();
  if (walls(next(here, way)) < 3 || open.length + dongArray.length == 0) dongArray.push(way);
}
long = dongArray.length;
dong = dongArray[Math.floor(Math.random() * long)];
here = next(here, dong);
with (_root) {
  gui._x += 20 * (here.x - xxx);
  gui._y += 20 * (here.y - yyy);
  xxx = here.x;
  yyy = here.y;
  eval(“dian” + ti)._visible = 1;
  ti = xxx + 15 * yyy;
  eval(“dian” + ti)._visible = 0;
  playnow = “pla yer”;
}
if (win || _root.step >= 9) {
  _root.jieguo.gotoAndStop(win ? 3 : 2);
  _root[win ? "winsound" : "losesound"].start();
  for (var name in _root) if (name.substr(0, 4) == "dian") _root[name].removeMovieClip();
Thank you for reading it.`;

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

describe('publish', () => {
  test.each([6, 7])('writes SWF %i, with nothing of the probe in it', (version) => {
    const out = scratch('beetle.swf');
    expect(nineStones(['publish', out, '--swf', String(version)]).status).toBe(0);
    const swf = readFileSync(out);
    expect([swf.toString('latin1', 0, 3), swf[3], swf.readUInt32LE(4)]).toEqual([
      'FWS',
      version,
      swf.length,
    ]);
    expect(swf.includes('stoneAt')).toBe(true);
    expect(swf.includes('scriptedRandom')).toBe(false);
  });

  test('puts a listing from standard input in place of ours', () => {
    const out = scratch('homework.swf');
    const { stdout } = nineStones(['publish', out, '--listing', '-'], { input: HOMEWORK });
    expect(stdout).toContain('line 14: read dong Array as dongArray');
    expect(['STEPS', 'stoneAt'].map((name) => readFileSync(out).includes(name))).toEqual([
      true,
      false,
    ]);
  });

  test('writes nothing when it cannot finish, and never over the listing', () => {
    const [listing, out] = [scratch('kept.as', HOMEWORK), scratch('none.swf')];
    for (const [args, message] of [
      [[out, '--listing', scratch('bad.as', '_root.a = ;')], 'line 1, column 11'],
      [[listing, '--listing', listing], 'it is the listing'],
      [[scratch('no/such.swf')], 'no such file or folder'],
    ] as const) {
      expect(nineStones(['publish', ...args])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
    }
    expect([existsSync(out), readFileSync(listing, 'utf8')]).toEqual([false, HOMEWORK]);
  });
});
