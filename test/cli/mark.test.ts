import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { listClassFolder } from '../../src/cli/class-folder';
import { nineStones, useScratch } from '../support/cli';
import { handIn } from '../support/hand-ins';

const scratch = useScratch();

function folder(name: string, files: Record<string, string>) {
  mkdirSync(scratch(name));
  for (const [file, text] of Object.entries(files)) writeFileSync(scratch(`${name}/${file}`), text);
  return scratch(name);
}

test.each([
  [
    'no folder',
    () => scratch('absent'),
    /^nine-stones: cannot read .*absent: no such file or folder\n$/,
  ],
  [
    'no hand-in',
    () => folder('none', { 'a\x1b[2J.json': '{', '.DS_Store': '' }),
    /^a\ufffd\[2J\.json: not marked, .*\nnine-stones: found no hand-in to mark in .*none\n$/,
  ],
  [
    'too many files',
    () => folder('many', Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [n, '']))),
    /^nine-stones: cannot read .*many: it holds over 2,000 files/,
  ],
  ['no browser', () => scratch('a.json', handIn('A', {})), /^nine-stones: CHROME_PATH is/],
])('with %s it exits 2, and prints no marks', (_, given, message) => {
  expect(nineStones(['mark', given()], { env: { CHROME_PATH: scratch('absent') } })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('links are followed, but not in a circle, and a broken one holds up nothing', async () => {
  const top = folder('links', { 'a.json': '' });
  symlinkSync(top, `${top}/again`);
  symlinkSync(folder('elsewhere', { 'b.json': '' }), `${top}/group`);
  symlinkSync(scratch('absent'), `${top}/broken`);
  const files = await listClassFolder(top);
  expect(files.map(({ path }) => path)).toEqual(['a.json', 'broken', 'group/b.json']);
  await expect(files[1].bytes()).rejects.toThrow('no such file or folder');
});
