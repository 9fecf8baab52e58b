import { existsSync, readFileSync } from 'node:fs';
import { nineStones, useScratch } from '../support/cli';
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
