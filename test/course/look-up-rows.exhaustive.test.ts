import type { Page } from 'playwright-core';
import { AS_IMPORTED, BY_HAND } from '../../src/course/look-up';
import { useRuffle } from '../support/ruffle';
import { INPUTS, playInRuffle, playOnRuntime, playOnStock, swfOf } from './look-up-players';
import { PROBES, probed } from './look-up-probes';
import { SCRIPT_PROBES, importedTraces, plainScript, swfOfScripts } from './look-up-scripts';

const ruffle = useRuffle();
/** A WAV file of a tenth of a second. */
const SILENCE = Buffer.concat([
  Buffer.from('UklGRkQDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSADAAA=', 'base64'),
  Buffer.alloc(800, 128),
]);
const {
  'ActionScript 3: use plain EaselJS': as3Rows,
  'Made in the editor, with no script': editorRows,
  'Links and loading': loadingRows,
  ...as1Topics
} = BY_HAND.topics;

/** A stepped Ruffle cannot show a sound's end. So these rows have a test of their own. */
const ENDINGS = ['s.start(0, 3)', 's.onSoundComplete = f', 'stopAllSounds()'];
const as1Rows = Object.values(as1Topics).flat();

/** Most rows share the run in which they are left out. */
const runs = new Map<string, string[]>();
async function inRuffle(code: string) {
  if (!runs.has(code)) runs.set(code, await ruffle.play(swfOf(code), playInRuffle, INPUTS));
  return runs.get(code);
}

let stockPage: Page;
const onStock = (code: string) => stockPage.evaluate(playOnStock, [code, INPUTS] as never);

beforeAll(async () => {
  stockPage = await ruffle.page().context().browser()!.newPage();
  // An address, so that it has storage.
  await stockPage.goto(ruffle.page().url());
  for (const name of ['easeljs', 'tweenjs', 'soundjs']) {
    await stockPage.addScriptTag({ path: require.resolve(`${name}/lib/${name}.js`) });
  }
});

test('every probe belongs to a row', () => {
  expect(as1Rows.map(({ flash }) => flash)).toEqual(expect.arrayContaining(Object.keys(PROBES)));
  const scriptRows = Object.values(AS_IMPORTED.topics)
    .flat()
    .map(({ flash }) => flash);
  expect(scriptRows).toEqual(expect.arrayContaining(Object.keys(SCRIPT_PROBES)));
});

test.each(as1Rows.filter(({ flash }) => !ENDINGS.includes(flash)))(
  '$flash does in Ruffle what its equivalents do',
  async (row) => {
    const expected = await inRuffle(probed(PROBES[row.flash], 'flash', row.flash));
    // Or the comparison would show nothing.
    expect(expected).not.toEqual(await inRuffle(probed(PROBES[row.flash], 'flash', 'undefined')));
    if (row.runtime) {
      expect({ runtime: playOnRuntime(probed(PROBES[row.flash], 'runtime', row.runtime)) }).toEqual(
        {
          runtime: expected,
        },
      );
    }
    if (row.stock) {
      expect({ stock: await onStock(probed(PROBES[row.flash], 'stock', row.stock)) }).toEqual({
        stock: expected,
      });
    }
  },
);

test.each(as3Rows)('the equivalent of $flash runs on CreateJS', async ({ stock }) => {
  const account = await onStock(
    `const g = new createjs.Graphics(); this.f = f; ${stock}; trace('ran')`,
  );
  expect(account[0]).toBe('ran');
});

test('a method that is bound as the table says keeps its object, and can be removed', async () => {
  const { stock } = as3Rows.find(({ lesson }) => lesson === 'as3')!;
  const account = await onStock(`new (class Game {
    name = 'game';
    constructor() { let f; ${stock} }
    f() { trace(this.name); mc.removeEventListener('click', this.f); trace(mc.hasEventListener('click')); }
  })()`);
  expect(account).toEqual(expect.arrayContaining(['game', 'false']));
});

test('a sound repeats, ends and is stopped as the table says', async () => {
  const [thrice, listen, stop] = ENDINGS.map((flash) =>
    as1Rows.find((row) => row.flash === flash)!,
  );
  // It lasts 30 ms, and a tick 83.
  const endOnRuntime = (code: string) =>
    playOnRuntime(
      `s = new Sound(clip.movie); s.attachSound('win'); ${listen.runtime}; ${code}`,
    ).indexOf('f on undefined');
  const once = endOnRuntime('s.start()');
  expect(once).toBeGreaterThan(-1);
  expect(endOnRuntime('s.start(0, 2)')).toBe(once);
  expect(endOnRuntime(thrice.runtime!)).toBeGreaterThan(once);
  expect(endOnRuntime(`s.start(); ${stop.runtime}`)).toBe(-1);

  await stockPage.route('**/win.wav', (route) => route.fulfill({ body: SILENCE }));
  const heard = await stockPage.evaluate(
    async (codes) => {
      const { Sound } = window['createjs'];
      await new Promise((loaded) => {
        Sound.on('fileload', loaded);
        Sound.registerSound('win.wav', 'win');
      });
      const account: string[] = [];
      const s = new Function(`let s; ${codes[0]}; return s`)();
      s.on('loop', () => account.push('again'));
      await new Promise((f) => new Function('s', 'f', codes[1])(s, f));
      const next = Sound.play('win', { loop: -1 });
      account.push(next.playState);
      new Function(codes[2])();
      return [...account, next.playState];
    },
    [thrice.stock!, listen.stock!, stop.stock!],
  );
  expect(heard).toEqual(['again', 'again', 'playSucceeded', 'playFinished']);
});

// Our compiler refuses what leaves the movie, so Ruffle is not asked.
test.each(['runtime', 'stock'])('links and loading do on %s as the table says', async (column) => {
  await stockPage.route('**/level.txt', (route) => route.fulfill({ body: 'lives=3&by=a+b' }));
  const codes = loadingRows.flatMap((row) => row[column] ?? []).map((code) => `await ${code};`);
  const done = await stockPage.evaluate(`(async () => {
    const done = [];
    const window = { open: (address) => done.push(address) };
    const lib = { level2: class { name = 'level2' } };
    const mc = { vars: {}, attachMovie: (name) => done.push(name), addChild: ({ name }) => done.push(name) };
    ${codes.join('')}
    done.push(mc.vars.by ?? mc.by, document.fullscreenElement === document.body);
    await document.exitFullscreen();
    return done;
  })()`);
  expect(done).toEqual(['help.html', 'level2', 'a b', true]);
});

test.each(editorRows.filter(({ stock }) => stock))(
  '$flash changes what CreateJS draws',
  async ({ stock }) => {
    const [isChanged] = await onStock(`const shape = new createjs.Shape();
    shape.graphics.drawRect(0, 0, 1, 1);
    mc.y = 80;
    const look = () => (stage.update(), stage.canvas.toDataURL());
    const before = look();
    const image = document.createElement('canvas');
    image.getContext('2d').fillRect(0, 0, 9, 9);
    ${stock}; trace(look() !== before)`);
    expect(isChanged).toBe('true');
  },
);

const { 'ActionScript 2': as2Rows, ...scriptTopics } = AS_IMPORTED.topics;
const inPlainJavaScript = async (row) => (await onStock(plainScript(row)))[0];

test('the rows of imported scripts trace in Ruffle what their equivalents do', async () => {
  const rows = Object.values(scriptTopics).flat();
  const faults: object[] = [];
  for (const { swf, members } of swfOfScripts(rows)) {
    const lines = await ruffle.play(swf);
    for (const [index, row] of members.entries()) {
      const [flash, without] = lines.slice(2 * index);
      const runtime = importedTraces(row);
      const stock = row.stock ? await inPlainJavaScript(row) : flash;
      if (flash === without || runtime !== flash || stock !== flash) {
        faults.push({ row: row.flash, flash, without, runtime, stock });
      }
    }
  }
  expect(faults).toEqual([]);
});

// The project has no compiler for them.
test.each(as2Rows)('both equivalents of $flash do the same', async (row) => {
  expect(importedTraces(row)).toMatch(/^5/);
  expect(await inPlainJavaScript(row)).toBe(importedTraces(row));
});
