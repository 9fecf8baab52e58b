import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import Papa from 'papaparse';
import { COMMAND, nineStones, useScratch } from '../support/cli';
import { scriptsSwf } from '../support/ruffle';
import { writeTree } from '../support/workspace';
import { projector } from '../swf/containers';

const scratch = useScratch();
const NO_BROWSER = { env: { CHROME_PATH: scratch('no browser') } };
const hello = scriptsSwf(['trace("hello")']);
const source = writeTree(scratch('old'), {
  'hello.swf': hello,
  'hello.exe': projector(hello),
  '=1+1.swf': scriptsSwf(['x.load("gone.xml")']),
  'broken.swf': '<html>Not found</html>',
  'site/about.swf': scriptsSwf(['trace("about")']),
  'site/front.swf': scriptsSwf(['x.loadMovie("ABOUT.swf")']),
  'site/._front.swf': '',
});
symlinkSync(scratch('elsewhere.swf', hello), `${source}/link.swf`);
const workspace = scratch('new');
let outcome;
beforeAll(() => (outcome = nineStones(['import', source, workspace], NO_BROWSER)));

test('each movie has a line and a row, and a bad one stops no other', () => {
  const { data } = Papa.parse<string[]>(readFileSync(`${workspace}/titles.csv`, 'utf8').trim());
  expect(data).toEqual([
    ['movie', 'result', 'why', 'project'],
    ["'=1+1.swf", 'partly', expect.stringContaining('not found (gone.xml)'), 'titles/1-1'],
    ['broken.swf', 'not carried over', expect.stringContaining('a web page'), ''],
    ['hello.exe', 'duplicate', 'the same as hello.swf', ''],
    ['hello.swf', 'whole', '', 'titles/hello'],
    ['link.swf', 'not carried over', expect.stringContaining('link'), ''],
    ['site/about.swf', 'part', 'loaded by site/front.swf', ''],
    ['site/front.swf', 'whole', '', 'titles/site-front'],
  ]);
  expect(outcome.status).toBe(0);
  expect(outcome.stdout).toMatch(
    /^partly +=1\+1\.swf: Files.*\n(.*\n){2}whole +hello\.swf\n(.*\n){3}Wrote /,
  );
});

test('it shows progress, and says that there are no pictures without a browser', () => {
  expect(outcome.stderr).toMatch(
    /Importing titles: 3\/3\n[^]*3 of the titles were not played.*CHROME_PATH/,
  );
});

test('titles share the runtime, and upgrading one upgrades all', () => {
  expect(readdirSync(`${workspace}/titles`)).toEqual(['1-1', 'hello', 'site-front']);
  appendFileSync(`${workspace}/vendor/nine-stones/index.js`, '// old');
  const refused = nineStones(['verify', `${source}/hello.swf`, `${workspace}/titles/hello`]);
  expect(refused.stderr).toContain(`nine-stones upgrade ${workspace}\n`);
  expect(nineStones(['upgrade', `${workspace}/titles/hello`]).stdout).toContain(
    `${workspace} now has`,
  );
  expect(nineStones(['upgrade', workspace]).stdout).toContain('already');
  expect(existsSync(`${workspace}/titles/hello/vendor`)).toBe(false);
});

test('run asks for a title, if it is given the workspace', () => {
  const { status, stderr } = nineStones(['run', workspace]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/is a workspace.*titles.1-1/)]);
});

test.each([
  ['no movie', { 'a.txt': '' }, /found no \.swf/],
  ['only bad movies', { 'a.swf': '' }, /no title of .* could be carried over/],
])('a folder with %s is refused, and nothing is made', (name, files, message) => {
  const { status, stderr } = nineStones([
    'import',
    writeTree(scratch(name), files),
    scratch('never/made'),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(scratch('never'))).toBe(false);
});

test('an import that is stopped leaves nothing', async () => {
  const command = spawn(process.execPath, [COMMAND, 'import', source, scratch('stopped')]);
  await once(command.stderr, 'data');
  command.kill('SIGTERM');
  expect(await once(command, 'exit')).toEqual([143, null]);
  expect(existsSync(scratch('stopped'))).toBe(false);
});
