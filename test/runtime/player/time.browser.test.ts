// Imported movies in a page. The test moves the page's clocks, so a busy machine changes nothing.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { wavDataUri } from '../../../assets/synth';
import { rect, shape, stillClip } from '../../../src/runtime';
import { esbuildPlugin } from '../../../src/workshop/build/esbuild';
import { importMovie } from '../../../src/workshop/project';
import { publish } from '../../../src/workshop/publisher/publish';
import { DIST, useSite } from '../../support/site';

const site = useSite();
const NOON = Date.UTC(2030, 0, 1, 12);
const square = stillClip('square', { draw: [shape(rect(0, 0, 10, 10), '#ff0000')] });

/** Imports a movie whose frame 1 has a script, and bundles its project's own entry. */
async function portOf(
  main: string,
  { name = 'movie', frameRate = 12, frames = 1, sound = undefined, entry = '' } = {},
) {
  const keyframes = [{ frame: 1, script: 'main', sound, place: [{ symbol: square, name: 'mc' }] }];
  const root = {
    kind: 'clip',
    name: 'main',
    frames,
    layers: [{ name: 'all', keyframes }],
  } as const;
  const stage = { width: 100, height: 100, frameRate, background: '#ffffff', root };
  const { files } = await importMovie(publish(stage, { version: 6, scripts: { main } }), { name });
  const folder = mkdtempSync(path.join(tmpdir(), 'port-'));
  try {
    for (const [file, content] of files) {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), content);
    }
    if (entry) writeFileSync(path.join(folder, 'src/index.ts'), entry);
    const alias = {
      'nine-stones': `${DIST}/lib/index.mjs`,
      'nine-stones/features': `${DIST}/lib/features/index.mjs`,
      'nine-stones/actionscript': `${DIST}/lib/actionscript/index.mjs`,
      'nine-stones/globals': `${DIST}/lib/globals/index.mjs`,
    };
    const entryPoints = [path.join(folder, 'src/index.ts')];
    const plugins = [esbuildPlugin()];
    const define = { 'process.env.NODE_ENV': '"production"' };
    const options = { entryPoints, alias, plugins, define, bundle: true, write: false };
    return (await build({ ...options, logLevel: 'error' })).outputFiles![0].text;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs in the page: one clock for dates, timeouts, a 60 Hz screen and the sound card. */
function installClock(noon: number) {
  const page = { now: 0, frameGap: 1000 / 60, audioLost: 0, isAudioHeld: false, isHidden: false };
  const seen = { traces: [] as string[], draws: 0, sounds: [] as object[] };
  const timeouts = new Map<number, { at: number; call: () => void }>();
  const frames = new Map<number, (now: number) => void>();
  let [lastId, nextFrame] = [0, 0];
  const replace = (owner, name, get) => Object.defineProperty(owner, name, { get });
  performance.now = () => page.now;
  Date.now = () => noon + Math.floor(page.now);
  replace(document, 'hidden', () => page.isHidden);
  replace(BaseAudioContext.prototype, 'currentTime', () => (page.now - page.audioLost) / 1000);
  console.log = (text) => seen.traces.push(text);
  Object.assign(CanvasRenderingContext2D.prototype, { clearRect: () => seen.draws++ });
  Object.assign(AudioBufferSourceNode.prototype, {
    start(_when, offset) {
      if (this.buffer.length > 100) seen.sounds.push({ from: Math.round(offset * 1000) });
    },
    stop: () => seen.sounds.push({ stopped: true }),
  });

  function moveTo(time: number) {
    if (page.isAudioHeld) page.audioLost += Math.max(0, time - page.now);
    page.now = Math.max(page.now, time);
  }
  async function pass(ms: number) {
    const end = page.now + ms;
    for (;;) {
      const [id, timeout] = [...timeouts].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      const next = Math.min(timeout?.at ?? Infinity, nextFrame);
      moveTo(Math.min(next, end));
      if (next > end) break;
      if (next === nextFrame) {
        nextFrame = page.now + page.frameGap;
        for (const [id, call] of page.isHidden ? [] : [...frames]) {
          frames.delete(id);
          call(page.now);
        }
      } else if (timeouts.delete(id)) timeout.call();
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    }
    const taken = { ...seen };
    Object.assign(seen, { traces: [], draws: 0, sounds: [] });
    return taken;
  }
  function change({ busyFor = 0, ...changes }) {
    moveTo(page.now + busyFor);
    Object.assign(page, changes);
    if ('isHidden' in changes) document.dispatchEvent(new Event('visibilitychange'));
  }
  Object.assign(window, {
    setTimeout: (call, ms = 0) => (timeouts.set(++lastId, { at: page.now + ms, call }), lastId),
    clearTimeout: (id) => timeouts.delete(id),
    requestAnimationFrame: (call) => (frames.set(++lastId, call), lastId),
    cancelAnimationFrame: (id) => frames.delete(id),
    testClock: { pass, change, seen },
  });
}

async function open(ports: Record<string, string[]>, { prepare = undefined, ...options } = {}) {
  const page = await site.open(`ports/${Object.keys(ports)[0]}`, {
    ...options,
    async prepare(page) {
      await page.addInitScript(installClock, NOON);
      await page.route('**/ports/*', (route) => {
        const scripts = ports[route.request().url().split('/').at(-1) || 'index.html'];
        const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
        const body = scripts.map((code) => `<script>${code}</script>`).join('');
        return route.fulfill({ contentType: 'text/html', body: `${head}<main></main>${body}` });
      });
      await prepare?.(page);
    },
  });
  const pass = (ms: number) => page.evaluate((ms) => window['testClock'].pass(ms), ms);
  const change = (to: object) => page.evaluate((to) => window['testClock'].change(to), to);
  const tracesIn = async (ms: number): Promise<string[]> => (await pass(ms)).traces;
  return { page, pass, change, tracesIn };
}

async function play(main: string, movie = {}, options = {}) {
  return open({ 'index.html': [await portOf(main, movie)] }, options);
}

test('five seconds take five seconds, with reduced motion and with slow frames', async () => {
  const main = `onEnterFrame = function () {
    if (getTimer() >= 5000) { trace("time up"); delete onEnterFrame; }
  };`;
  const { tracesIn, change } = await play(main, {}, { reducedMotion: 'reduce' });
  expect(await tracesIn(2000)).toEqual([]);
  await change({ frameGap: 250 });
  expect([await tracesIn(2990), await tracesIn(300)]).toEqual([[], ['time up']]);
});

test('an interval is called when due, and drawn between frames only if it asks', async () => {
  const { pass, change, tracesIn } = await play(`setInterval(function () {
    mc._x += 0.5;
    trace(getTimer());
    if (getTimer() < 1105) updateAfterEvent();
  }, 20);`);
  await pass(110);
  const asking = await pass(1000);
  const times = Array.from({ length: 50 }, (_, call) => 120 + call * 20);
  expect(asking.traces.map((time) => Math.floor(Number(time) / 2) * 2)).toEqual(times);
  expect(asking.draws).toBeGreaterThanOrEqual(49);
  await pass(100);
  const quiet = await pass(1000);
  expect([quiet.traces.length, quiet.draws]).toEqual([50, 12]);

  await change({ busyFor: 500 });
  expect(await tracesIn(10)).toHaveLength(1);
});

test('what the last timeout of a still movie changes is drawn', async () => {
  const { pass } = await play('setTimeout(function () { mc._x = 50; }, 500);');
  await pass(490);
  expect((await pass(200)).draws).toBeGreaterThan(0);
});

test('a pause holds timers, a step passes one frame, and a later player goes on from there', async () => {
  const entry = `import { Movie, Player } from 'nine-stones';
    import { movie } from '../stage/movie';
    const playing = new Movie(movie, { listeners: { trace: console.log } });
    window.start = () => (window.player = new Player(document.querySelector('main'), playing));
    start();`;
  const main = 'setInterval(function () { trace(Math.round(getTimer() / 100)); }, 1000);';
  const { page, tracesIn } = await play(main, { frameRate: 10, entry });
  await tracesIn(500);
  await page.evaluate('player.paused = true');
  expect(await tracesIn(5000)).toEqual([]);
  await page.evaluate('player.movie.tick(), (player.paused = false)');
  expect([await tracesIn(390), await tracesIn(20)]).toEqual([[], ['10']]);
  await page.evaluate('player.dispose()');
  expect(await tracesIn(5000)).toEqual([]);
  await page.evaluate('void start()');
  expect([await tracesIn(980), await tracesIn(20)]).toEqual([[], ['20']]);
});

test('120 frames a second keep pace; a hidden tab holds all but the date', async () => {
  const main = `n = 0;
    onEnterFrame = function () { if (++n % 120 == 0) trace([getTimer(), new Date().getTime()]); };
    setTimeout(function () { trace("timeout"); }, 3500);`;
  const { tracesIn, change } = await play(main, { frameRate: 120 });
  const seconds = async (ms) =>
    (await tracesIn(ms)).map((line) => {
      const [timer, date] = line.split(',').map(Number);
      return [timer, date - NOON].map((time) => Math.round(time / 100) / 10);
    });
  expect((await seconds(2100)).flat()).toEqual([1, 1, 2, 2]);
  await change({ isHidden: true });
  expect(await tracesIn(60_000)).toEqual([]);
  await change({ isHidden: false });
  expect(await seconds(1000)).toEqual([[3, 63]]);
  expect(await tracesIn(500)).toEqual(['timeout']);
});

describe('a streamed sound', () => {
  const samples = Int16Array.from({ length: 11025 * 8 }, (_, at) => 9000 * Math.sin(at / 4));
  const tone = { name: 'tone', source: wavDataUri({ rate: 11025, samples }), duration: 8000 };
  const movie = { frameRate: 10, frames: 80, sound: { sound: tone, sync: 'stream' } };
  let port: string;
  beforeAll(async () => {
    port = await portOf('onEnterFrame = function () { trace(_currentframe); };', movie);
  });

  async function listen(options = {}) {
    const playing = await open({ 'index.html': [port] }, options);
    await playing.page.mouse.click(5, 5);
    while (!(await playing.page.evaluate(() => window['testClock'].seen.sounds.length)));
    expect((await playing.pass(0)).sounds).toEqual([{ from: 0 }]);
    /** The frame that is reached, and what the sound did meanwhile. */
    const after = async (ms: number) => {
      const { traces, sounds } = await playing.pass(ms);
      return [Number(traces.at(-1)), sounds] as const;
    };
    return { ...playing, after };
  }

  test('sets the pace when frames are slow, and waits in a hidden tab', async () => {
    const { after, change, pass } = await listen();
    await change({ frameGap: 410 });
    expect(await after(2070)).toEqual([21, []]);
    await change({ isHidden: true, frameGap: 1000 / 60 });
    expect(await pass(30_000)).toMatchObject({ traces: [], sounds: [{ stopped: true }] });
    await change({ isHidden: false });
    expect(await after(1000)).toEqual([31, [{ from: 2070 }]]);
  });

  test('holds the timeline for a slow sound card, but not for one that has stopped', async () => {
    const { after, change } = await listen();
    await change({ audioLost: 200 });
    expect(await after(1230)).toEqual([11, []]);
    await change({ isAudioHeld: true });
    const [frame] = await after(2000);
    expect(frame).toBeGreaterThan(25);
    await change({ isAudioHeld: false });
    const [, [stop, start, ...more]] = await after(1000);
    expect([stop, more]).toEqual([{ stopped: true }, []]);
    expect(start.from).toBeGreaterThanOrEqual((Number(frame) - 1) * 100);
  });

  test.each([
    ['auto', 'playback'],
    ['ambient', 'ambient'],
  ])('makes an audio session of the type %s one of %s', async (type, after) => {
    const give = (type) => Object.assign(navigator, { audioSession: { type } });
    const prepare = (page) => page.addInitScript(give, type);
    const { page } = await open({ 'index.html': [port] }, { prepare });
    expect(await page.evaluate(() => navigator['audioSession'].type)).toBe(after);
  });
});

test("Firefox's codes for signs become Flash's", async () => {
  const { page, tracesIn } = await play(`Key.addListener({
    onKeyDown: function () { trace([Key.getCode(), Key.isDown(Key.getCode())]); },
    onKeyUp: function () { trace(Key.isDown(Key.getCode())); }
  });`);
  await page.evaluate(() => {
    for (const [key, keyCode] of Object.entries({
      ';': 59,
      '=': 61,
      '-': 173,
      AudioVolumeMute: 173,
    }))
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { key, keyCode }));
  });
  const pressed = [186, 187, 189, 173].flatMap((code) => [`${code},true`, 'false']);
  expect(await tracesIn(0)).toEqual(pressed);
});

test('ports in one folder, or on one page, keep their saves apart', async () => {
  const count = `var own = SharedObject.getLocal("save"), all = SharedObject.getLocal("all", "/");
    trace([++own.data.plays, ++all.data.plays]); own.flush(); all.flush();`;
  const [pong, snake] = [
    await portOf(count, { name: 'pong' }),
    await portOf(count, { name: 'snake' }),
  ];
  const ports = { 'index.html': [pong], 'other.html': [pong], 'both.html': [pong, snake] };
  const { page, tracesIn } = await open(ports);
  const traces = await tracesIn(0);
  for (const address of ['', 'other.html', 'both.html', 'both.html']) {
    await page.goto(site.url(`ports/${address}`));
    traces.push(...(await tracesIn(0)));
  }
  expect(traces).toEqual(['1,1', '2,2', '1,3', '1,4', '1,5', '2,6', '2,7']);
});
