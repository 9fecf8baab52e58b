import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beetleSwf } from '../../src/game/compare/beetle-swf';
import { nineStones, useScratch } from '../support/cli';
import { scriptsSwf } from '../support/ruffle';
import { useSite } from '../support/site';
import { linkPackages, writeTree } from '../support/workspace';

const site = useSite();
const scratch = useScratch();
const workspace = scratch('new');
const HOSTILE = '<img src=x> $& "甲"';
const source = writeTree(scratch('old'), {
  'games/beetle/beetle.swf': beetleSwf({ swf: 6 }),
  [`<b>/${HOSTILE}/${HOSTILE}.swf`]: scriptsSwf(['score = 1; trace(_root.score + 1)']),
  'words.swf': scriptsSwf(['score = "one"; trace(_root.score.length)']),
  'shop/shop.swf': scriptsSwf([
    `v = new LoadVars();
    v.onLoad = function () { _global.word = this.word; _root.createEmptyMovieClip("m", 1).loadMovie("till.swf"); };
    v.load("Data\\\\Words.txt");`,
  ]),
  'shop/data/words.txt': 'word=hello',
  'shop/till.swf': scriptsSwf(['trace(word + " from the till")']),
  'runaway.swf': scriptsSwf(['function again() { again(); } again()']),
});
const npm = (folder: string, ...args: string[]) => {
  const { status, stdout, stderr } = spawnSync('npm', args, {
    cwd: `${workspace}/${folder}`,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
};
let printed;

beforeAll(() => {
  printed = nineStones(['import', source, workspace]).stdout;
  linkPackages(workspace);
});

test('a title that stops as it plays is not called whole', () => {
  expect(printed).toMatch(/^partly +runaway\.swf: In play: /m);
  expect(printed).toMatch(/^whole +words\.swf$/m);
});

test('run, verify and the tests work for a title', () => {
  expect(nineStones(['run', `${workspace}/titles/words`])).toEqual({
    status: 0,
    stdout: '3\n',
    stderr: '',
  });
  expect(npm('titles/words', 'run', 'verify', '--', '--frames', '3')).toMatchObject({ status: 0 });
  rmSync(`${workspace}/titles/runaway`, { recursive: true });
  const { status, output } = npm('.', 'test');
  expect([status, output.match(/✓ explored-1/g)?.length]).toEqual([0, 4]);
});

test('one build gives a site that plays from a disk, less any title that is broken', async () => {
  rmSync(`${workspace}/titles/runaway`, { recursive: true, force: true });
  rmSync(`${workspace}/titles/img-src-x-甲/picture.png`);
  appendFileSync(`${workspace}/titles/words/stage/movie.ts`, '}');
  expect(npm('.', 'run', 'build')).toEqual({
    status: 1,
    output: expect.stringContaining('words is left off'),
  });
  expect(readFileSync(`${workspace}/dist/licences.txt`, 'utf8')).toContain('easeljs');

  const page = await site.open(pathToFileURL(`${workspace}/dist/index.html`).href);
  expect(await page.locator('h2, a').allTextContents()).toEqual([
    'shop',
    '<b>',
    HOSTILE,
    'games',
    'beetle',
  ]);
  const widths = await page
    .locator('img')
    .evaluateAll((all: HTMLImageElement[]) =>
      Promise.all(all.map((one) => one.decode().then(() => one.naturalWidth))),
    );
  expect(widths).toEqual([480, 480]);
  const traced = page.waitForEvent('console');
  await page.getByText(HOSTILE).click();
  await traced;
  expect(site.console.splice(0)).toEqual(['log: 2']);

  await page.goBack();
  await Promise.all([page.waitForEvent('console'), page.getByText('shop').click()]);
  expect(site.console.splice(0)).toEqual(['log: hello from the till']);
});
