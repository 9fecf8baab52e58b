import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { COMMAND, nineStones, useScratch } from '../support/cli';
import { HOMEWORK } from './homework';

const scratch = useScratch();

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

test('never replaces a file that is not a SWF', () => {
  const script = scratch('mine.as', HOMEWORK);
  expect(nineStones(['publish', script])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/mine\.as: it is there already, and is not a SWF/),
  });
  expect(readFileSync(script, 'utf8')).toBe(HOMEWORK);
});

test('a write that fails half way leaves the earlier SWF whole, and nothing beside it', () => {
  const out = scratch('earlier.swf', 'FWS\x06 as it was');
  const before = readdirSync(scratch('.'));
  const command = [process.execPath, COMMAND, 'publish', out];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command]);
  expect([status, `${stderr}`]).toEqual([2, expect.stringContaining('would be too large')]);
  expect(readFileSync(out, 'latin1')).toBe('FWS\x06 as it was');
  expect(readdirSync(scratch('.'))).toEqual(before);
});

test('replaces an earlier SWF, also through a link', () => {
  const [target, link] = [scratch('target.swf', 'CWS\x06'), scratch('link.swf')];
  symlinkSync(target, link);
  expect(nineStones(['publish', link]).status).toBe(0);
  expect([lstatSync(link).isSymbolicLink(), readFileSync(target).includes('stoneAt')]).toEqual([
    true,
    true,
  ]);
});

test('a SWF given as the listing is named as one', () => {
  const listing = scratch('given.swf', 'FWS\x06\x20\x01\0\0_root.a = ;');
  expect(nineStones(['publish', scratch('new.swf'), '--listing', listing])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/given\.swf: it is a SWF/),
  });
});
