import { EXPOSE_PRELUDE } from '../../../src/workshop/lockstep/ruffle/frame';
import { dateAt } from '../../../src/workshop/lockstep/date';
import { flashDice } from '../../../src/workshop/lockstep/dice';
import { publish } from '../../../src/workshop/publisher/publish';
import { scriptsSwf, stageOf, useRuffle } from '../../support/ruffle';
import { SQUARE, clip, holding } from '../../runtime/timeline/movies';

const { play, page, console: messages } = useRuffle();
const COUNTER = 'n = 1; onEnterFrame = function () { trace(++n) }';

/** Code inside Playwright's `evaluate` is exempt from the ban on eval, and a timer's is not. */
const stepUnprivileged = (ruffle) => new Promise((done) => setTimeout(() => done(ruffle.step(2))));

/** A second frame, for a test that needs its own options. It gives what `load` said. */
function loadAnother(swf: Uint8Array, options = {}) {
  return page().evaluate(
    async ([bytes, settings]) => {
      window['other']?.dispose();
      const box = document.createElement('div');
      box.style.cssText = 'position: fixed; top: 0; width: 50px';
      const onProgress = (loaded, total) => (window['progress'] = loaded / total);
      window['other'] = new window['RuffleFrame'](document.body.appendChild(box), {
        ...settings,
        onProgress,
      });
      return window['other'].load(Uint8Array.from(bytes)).then(() => 'loaded', String);
    },
    [[...swf], options] as const,
  );
}

test.each([12, 29.97, 120])('each step is one frame at %p frames a second', async (frameRate) => {
  const stage = { ...stageOf(1, [{ frame: 1, script: 'count' }]), frameRate };
  const swf = publish(stage, { version: 6, scripts: { count: COUNTER } });
  const perStep = await play(swf, (ruffle) =>
    Array.from({ length: 300 }, () => {
      ruffle.step();
      ruffle.settle();
      return ruffle.takeTraces().join();
    }),
  );
  expect(perStep).toEqual(Array.from({ length: 300 }, (_, step) => `${step + 2}`));
});

test('no time passes between steps, and frame 1 is at time 0', async () => {
  const script = 'onEnterFrame = function () { trace(getTimer()) }; trace(getTimer())';
  const traces = await play(scriptsSwf([script]), async (ruffle) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    ruffle.step(2);
    return ruffle.takeTraces();
  });
  expect(traces).toEqual(['0', '83', '166']);
});

test.each([0, 5, 2 ** 32 - 1])('with seed %i, Ruffle has our date and our dice', async (seed) => {
  const script = `onEnterFrame = function () {
    trace(new Date().getTime());
    for (i = 0; i < 50; i++) trace(random(1000));
    trace(Math.random() * 2147483648);
  }`;
  const traces = await play(
    scriptsSwf([]),
    async (ruffle, [bytes, seed]) => {
      await ruffle.load(Uint8Array.from(bytes), seed);
      ruffle.tick();
      return ruffle.takeTraces();
    },
    [[...scriptsSwf([script])], seed],
  );
  const now = dateAt(seed, 1000 / 12);
  const random = flashDice(() => now);
  const rolls = Array.from({ length: 50 }, () => random(1000));
  expect(traces.map(Number)).toEqual([now, ...rolls, random(2 ** 31)]);
});

test.each([6, 7])('an exposed function takes and gives values in SWF %i', async (version) => {
  const prelude = `${EXPOSE_PRELUDE} expose("echo", function (a, b) { return [a.x + 1, { b: b }] })`;
  const echo = (ruffle) => ruffle.call('echo', { x: 1 }, 'é');
  expect(await play(scriptsSwf([], { version, prelude }), echo)).toEqual([2, { b: 'é' }]);
});

test('a movie reaches neither the server, the page nor its storage', async () => {
  const requests: string[] = [];
  await play(scriptsSwf([]));
  page().on('request', (request) => requests.push(request.url()));
  const script = `onEnterFrame = function () {
    delete onEnterFrame;
    createEmptyMovieClip("a", 1).loadMovie("index.html");
    this.getURL("index.html", "_top", "POST");
    flash.external.ExternalInterface.call("function () { parent.document.title = 'reached' }");
    store = SharedObject.getLocal("store"); store.data.a = 1; store.flush();
    form = new LoadVars(); form.onLoad = function (ok) { trace("loaded " + ok) }; form.load("index.html");
  }`;
  await play(scriptsSwf([script], { prelude: EXPOSE_PRELUDE }), stepUnprivileged);
  const traces = await page().waitForFunction(() => window['ruffle'].takeTraces()[0]);
  expect(await traces.jsonValue()).toBe('loaded false');
  expect(requests).toEqual([]);
  expect(await page().title()).not.toBe('reached');
  expect(await page().evaluate(() => localStorage.length)).toBe(0);
});

test('the frame’s policy stops a javascript: address, and any request at all', async () => {
  const script = `onEnterFrame = function () {
    delete onEnterFrame;
    this.getURL("javascript:void (parent.document.title = 'reached')");
    trace("asked");
  }`;
  await play(scriptsSwf([script]), stepUnprivileged);
  await page().waitForFunction(() => window['ruffle'].takeTraces()[0]);
  const outcome = await page().evaluate(() => {
    const request = new window['ruffle'].iframe.contentWindow.XMLHttpRequest();
    request.open('GET', 'ruffle-frame.html');
    request.send();
    return new Promise((resolve) => (request.onloadend = () => resolve(request.status)));
  });
  expect(outcome).toBe(0);
  expect(await page().title()).not.toBe('reached');
  // Here the browser does speak up, of the address and, twice, of the request.
  while (messages.length < 3) await page().waitForEvent('console');
  const violation = expect.stringContaining('Content Security Policy');
  expect(messages.splice(0)).toEqual([violation, violation, violation]);
});

test('endless recursion is reported', async () => {
  await expect(play(scriptsSwf(['function f() { f() } f()']))).rejects.toThrow('too deeply');
});

test('bytes that are no SWF are refused, and the next movie still loads', async () => {
  await expect(play(Uint8Array.of(1, 2, 3))).rejects.toThrow('it is not a SWF');
  expect(await play(scriptsSwf(['trace("fine")']))).toEqual(['fine']);
});

test('an endless loop is cut and reported, and the next movie runs', async () => {
  const said = await loadAnother(scriptsSwf(['while (true) {}']), { maxSeconds: 2 });
  expect(said).toContain('ScriptCutError: A script ran for over 2 s');
  const traces = await page().evaluate(
    async (bytes) => {
      await window['other'].load(Uint8Array.from(bytes));
      return window['other'].takeTraces();
    },
    [...scriptsSwf(['trace("alive")'])],
  );
  expect(traces).toEqual(['alive']);
});

test('it reports its download, and takes the pointer in stage pixels at any size', async () => {
  const box = clip('box', 1, [{ frame: 1, draw: SQUARE }]);
  const stage = stageOf(1, holding(box, 'a', 1, { x: 60, y: 60, on: { release: 'hit' } }));
  const swf = publish(stage, { version: 6, scripts: { hit: 'trace("hit")' } });
  expect(await loadAnother(swf, { maxSeconds: 60 })).toBe('loaded');
  expect(await page().evaluate(() => window['progress'])).toBe(1);
  const traces = await page().evaluate(() =>
    [59.8, 60.2].map((x) => {
      window['other'].pointer.click([x, 64]);
      return window['other'].takeTraces();
    }),
  );
  expect(traces).toEqual([[], ['hit']]);
});

test('a published sound is heard, in a frame that is given its audio back', async () => {
  const sounds = { hum: { rate: 11025, samples: new Int16Array(11025).fill(16000) } };
  const swf = scriptsSwf(['s = new Sound(); s.attachSound("hum"); s.start(0, 9999)'], { sounds });
  await page().mouse.click(1, 1);
  await page().evaluate(
    async (bytes) => {
      window['other']?.dispose();
      const { iframe } = (window['other'] = new window['RuffleFrame'](document.body));
      await new Promise((loaded) => iframe.addEventListener('load', loaded));
      const frame = iframe.contentWindow;
      frame.AudioContext = frame.AudioContext.prototype.constructor;
      const { prototype } = frame.AudioBufferSourceNode;
      const { start } = prototype;
      prototype.start = function (...when) {
        window['level'] = this.buffer.getChannelData(0)[0];
        start.apply(this, when);
      };
      return window['other'].load(Uint8Array.from(bytes));
    },
    [...swf],
  );
  await page().waitForFunction(() => window['level'] > 0.1);
});

test.each([
  ['**/*.wasm', 'Ruffle could not be loaded: WebAssembly'],
  ['**/ruffle.js', 'Ruffle could not be loaded: ruffle/ruffle.js did not start'],
  ['**/ruffle-frame.html', 'Ruffle could not be loaded: ruffle-frame.html did not arrive'],
])('with an empty answer for %s, load says why it failed', async (file, message) => {
  await page().route(file, (route) =>
    route.fulfill({
      body: ' '.repeat(16),
      contentType: file.endsWith('js') ? 'text/javascript' : 'text/plain',
    }),
  );
  const said = await loadAnother(scriptsSwf([]));
  await page().unroute(file);
  expect(said).toContain(message);
});
