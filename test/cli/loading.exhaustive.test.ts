import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { importMovie } from '../../src/workshop/project';
import { unpacked } from '../../src/workshop/testing/result';
import { nineStones, useScratch } from '../support/cli';
import { useSite } from '../support/site';
import { typeErrorsIn } from '../support/type-check';
import { linkPackages, writeTree } from '../support/workspace';
import { PICTURE, SONG, TITLES, filesOf, swf } from '../workshop/project/titles';

const site = useSite();
const scratch = useScratch();
const project = scratch('new');
const ODD = 'Zoë & co! #1 50%.json';
const source = writeTree(scratch('old'), {
  'main.swf': swf(`var list = new LoadVars(); list.load("list.txt");
    list.onLoad = function () { odd.load(escape(this.next)); };
    var odd = new LoadVars();
    odd.onLoad = function () { trace(this.word); loadMovieNum("Parts\\\\two.swf", 0); };`),
  'list.txt': 'next=none',
  'parts/two.swf': swf(
    `createEmptyMovieClip("photo", 1).loadMovie("red.png"); photo._x = 170;
     var song = new Sound(); song.onLoad = function () { trace("ready"); };
     onMouseDown = function () { song.loadSound("song.mp3", true); };`,
    { width: 200, background: '#0000ff' },
  ),
  'red.png': PICTURE,
  'song.mp3': SONG,
});
const npm = (...args: string[]) => {
  const { status, stdout, stderr } = spawnSync('npm', args, { cwd: project, encoding: 'utf8' });
  return status === 0 ? '' : stdout + stderr;
};

beforeAll(() => {
  nineStones(['import', `${source}/main.swf`, project]);
  linkPackages(project);
  // The owner edits one file, and adds another.
  writeTree(`${project}/files`, {
    'list.txt': `next=${encodeURIComponent(ODD)}`,
    [ODD]: 'word=added',
  });
});

test("run, verify and the project's test are served its files as they now stand", () => {
  expect(nineStones(['run', project, '--frames', '5']).stdout).toBe('added\n');
  expect(nineStones(['verify', `${source}/main.swf`, project, '--frames', '2'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No difference'),
  });
  expect(npm('test')).toBe('');
  const accepted = unpacked(readFileSync(`${project}/test/accepted/explored-1.br`));
  expect(accepted.frames.flatMap(({ events }) => events)).toContain('traces "added"');
  expect(accepted.frames.flatMap(({ changes }) => changes)).toContainEqual(['_root.photo._x', 170]);
});

test('from a disk, the built page fetches each file when it is asked for, and shows and plays it', async () => {
  expect(npm('run', 'build')).toBe('');
  const fetched: string[] = [];
  const page = await site.open(pathToFileURL(`${project}/dist/index.html`).href, {
    prepare: async (opened) => {
      // Each file is one chunk of webpack's. SoundJS is one too, and the symbols' packs are none.
      opened.on('request', (request) => {
        const url = request.url();
        if (
          url.includes('/packs/') &&
          !/^document|createjs/.test(readFileSync(new URL(url), 'utf8'))
        )
          fetched.push(url);
      });
      await opened.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...args) {
          if (this.buffer!.duration > 0.1) document.title = 'heard';
          start.apply(this, args);
        };
      });
    },
  });
  async function topCorners() {
    const { data, width, channels } = decode(await page.locator('canvas').screenshot());
    const at = (x: number) => [...data.subarray((5 * width + x) * channels).subarray(0, 3)];
    return `${at(5)} ${at(width - 5)}`;
  }
  while ((await topCorners()) !== '0,0,255 255,0,0');
  expect(fetched).toHaveLength(4);
  await page.locator('canvas').click();
  await page.waitForFunction(() => document.title === 'heard', undefined, { polling: 'raf' });
  expect(fetched).toHaveLength(5);
  expect(site.console.splice(0)).toEqual(['log: added', 'log: ready']);
});

test.each(Object.entries(TITLES))('the source type-checks where %s', async (_, title) => {
  const { files } = await importMovie(title.main, { files: filesOf(title) });
  expect(typeErrorsIn(files)).toEqual([]);
});
