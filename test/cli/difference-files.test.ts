import { appendFileSync, readFileSync } from 'node:fs';
import { differenceFiles, writeDifference } from '../../src/cli/difference-files';
import { useScratch } from '../support/cli';

const scratch = useScratch();
const INPUT = '{"format": "nine-stones input"}';

/** What `verify` does at a difference. Gives the report's name. */
async function differ(title: string, played?: string) {
  const files = await differenceFiles(scratch(title), played);
  await writeDifference(files, '<!doctype html>ours\n', INPUT);
  return files.reportFile.slice(scratch('.').length + 1);
}

test('the files of an earlier run are replaced', async () => {
  expect([await differ('a'), await differ('a')]).toEqual(Array(2).fill('a-difference.html'));
});

test.each([
  ['html', '<!doctype html><p>My notes'],
  ['json', INPUT],
])('a user’s own .%s file is kept', async (ending, text) => {
  const file = scratch(`${ending}-difference.${ending}`, text);
  expect(await differ(ending)).toBe(`${ending}-difference-2.html`);
  expect(await differ(ending)).toBe(`${ending}-difference-2.html`);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test.each(['html', 'json'])('so is a .%s file of ours that was changed', async (ending) => {
  await differ(`my-${ending}`);
  appendFileSync(scratch(`my-${ending}-difference.${ending}`), ' ');
  expect(await differ(`my-${ending}`)).toBe(`my-${ending}-difference-2.html`);
});

test('an input is kept by its own replay, and by the run after that', async () => {
  const file = scratch('b-difference.json', `${INPUT}\n`);
  expect([await differ('b', file), await differ('b')]).toEqual([
    'b-difference.html',
    'b-difference-2.html',
  ]);
  expect(readFileSync(file, 'utf8')).toBe(`${INPUT}\n`);
});
