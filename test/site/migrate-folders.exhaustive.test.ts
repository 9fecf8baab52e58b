import { strFromU8, unzipSync, zipSync } from 'fflate';
import { useScratch } from '../support/cli';
import { press } from '../support/compare-page';
import { boxMovie, choose, drop, saved, says } from '../support/migrate-page';
import { scriptsSwf } from '../support/ruffle';
import { axeViolations, useSite } from '../support/site';
import { writeTree } from '../support/workspace';

const site = useSite();
const scratch = useScratch();
const TITLE = {
  'about.swf': scriptsSwf(['trace("about")']),
  'front.swf': boxMovie(`v = new LoadVars();
    v.onLoad = function () { trace(this.word); _root.createEmptyMovieClip("m", 1).loadMovie("About.swf"); };
    v.load("Data\\\\Words.txt");`),
  'data/words.txt': Buffer.from('word=hello'),
  'private.txt': Buffer.from('not named'),
};
const zipOf = (files: Record<string, Uint8Array>) => Buffer.from(zipSync(files));

async function expectTitleToPlay(page) {
  await says(page, 'open-status', 'front.swf is open');
  await says(page, 'story', '2 traced lines');
  expect(await page.locator('#verdict').textContent()).toBe('Both sides agree so far.');
}

test('a zip plays with its files on both sides, is kept, and is taken home with them', async () => {
  const page = await site.open('migrate.html');
  // As Windows and macOS pack a folder.
  const packed = Object.entries(TITLE).map(([path, bytes]) => [
    `site/${path}`.replaceAll('/', '\\'),
    bytes,
  ]);
  await choose(
    page,
    'site.zip',
    zipOf({ ...Object.fromEntries(packed), '__MACOSX/._a.swf': Buffer.alloc(9) }),
  );
  await expectTitleToPlay(page);
  expect(await page.locator('#offers').textContent()).toBe('');
  await says(page, 'report', /Files that it loads \(2\).*about\.swfdata\/words\.txt/);

  await page.reload();
  await expectTitleToPlay(page);
  const project = unzipSync((await saved(page, 'Download project')).bytes);
  expect(strFromU8(project['files/data/words.txt'])).toBe('word=hello');
  expect(Object.keys(project)).toContain('movies/about/stage/movie.ts');
  expect(Object.keys(project).filter((path) => path.includes('private'))).toEqual([]);
});

test('a folder is chosen or dropped, and its other movies are offered', async () => {
  const more = Array.from({ length: 7 }, (_, at) => [`more/${at}.swf`, scriptsSwf([`n = ${at}`])]);
  const folder = writeTree(scratch('site'), { ...TITLE, ...Object.fromEntries(more) });
  const page = await site.open('migrate.html');
  await page.locator('#folder').setInputFiles(folder);
  await expectTitleToPlay(page);
  await page.getByLabel('The other movies').selectOption('more/6.swf');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Open it');
  await says(page, 'open-status', '6.swf is open');

  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 20, y: 20, data });
  await expectTitleToPlay(page);
});

test('a bad zip is refused with its cause', async () => {
  const page = await site.open('migrate.html');
  const good = () => zipOf({ 'a.swf': Buffer.concat([boxMovie(), Buffer.alloc(100_000)]) });
  /** Changes a field of the one entry, in its header and in the zip's list. */
  const withField = (at: number, value: number) => {
    const zip = good();
    for (const start of [0, zip.lastIndexOf('PK\x01\x02') + 2])
      zip.writeUInt32LE(value, start + at);
    return zip;
  };
  const crowd = Array.from({ length: 20_001 }, (_, at) => [
    `${at}`,
    [new Uint8Array(), { level: 0 }],
  ]);
  const zips: [string, Uint8Array, RegExp][] = [
    ['cut', good().subarray(0, 200), /cut short/],
    ['page', Buffer.from('<html>'), /no zip/],
    ['empty', zipOf({ 'a.txt': Buffer.from('a') }), /holds no SWF/],
    ['locked', withField(6, 0x80001), /password/],
    ['spoilt', withField(14, 1), /spoilt/],
    ['larger than it says', withField(22, 50), /spoilt/],
    ['huge', withField(22, 4e9), /past the limit/],
    ['crowded', zipOf(Object.fromEntries(crowd)), /over 20,000 files/],
  ];
  for (const [name, bytes, cause] of zips) {
    await drop(page.locator('body'), { 'first.swf': Buffer.from('') });
    await says(page, 'open-status', 'first.swf was not opened');
    await choose(page, `${name}.zip`, bytes);
    await says(page, 'open-status', /^(?!first).* was not opened/);
    expect([name, await page.locator('#open-status').textContent()]).toEqual([
      name,
      expect.stringMatching(cause),
    ]);
  }
});
