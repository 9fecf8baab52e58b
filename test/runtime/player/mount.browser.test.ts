// A port in somebody's own page, by its handle.
import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();

/** Runs in the page. `mountGame` mounts a movie of 200 by 100, whose scripts are as an import's. */
function defineGame() {
  const { actionScriptMovie, mount, rect, shape, stillClip } = window['nine'];
  const hero = stillClip('hero', { draw: [shape(rect(0, 0, 100, 100), '#ff0000')] });
  const root = stillClip('main', { script: 'main', place: [{ symbol: hero, name: 'hero' }] });
  const main = (clip, { Key, Stage }) => {
    Object.assign(clip, { frames: 0, presses: 0, keys: 0, screens: '' });
    clip.onEnterFrame = () => clip.frames++;
    clip.hero.onPress = () => clip.presses++;
    clip.hero.onRelease = () => clip.goesFull && (Stage.displayState = 'fullScreen');
    clip.onKeyDown = () => clip.keys++;
    clip.onFullScreen = (isFull) => (clip.screens += `${isFull} ${Stage.displayState};`);
    Key.addListener(clip);
    Stage.addListener(clip);
    clip.getURL('FSCommand:hello', clip.player);
  };
  const stage = { width: 200, height: 100, frameRate: 60, background: '#ffffff', swfVersion: 8 };
  const definition = actionScriptMovie({ ...stage, root, scripts: { main } });
  window['mountGame'] = async (options, host = document.getElementById('host')) =>
    (window['port'] = await mount(host, definition, options));
}

async function open(style: string) {
  const page = await openHostPage(site, `<div id="host" style="${style}"></div><p>After</p>`);
  await page.evaluate(defineGame);
  return page;
}

test('it fits an element with a height, gives one with none its shape, and leaves either as it was', async () => {
  const page = await open('width:400px');
  const sizes = await page.evaluate(async () => {
    const host = document.getElementById('host');
    const sizeIn = async (style) => {
      host.style.cssText = style;
      const before = host.outerHTML;
      const port = await window['mountGame']();
      const { width, height } = host.querySelector('canvas').getBoundingClientRect();
      const taken = host.offsetHeight;
      port.dispose();
      return [width, height, taken, host.outerHTML === before];
    };
    return [await sizeIn('width:400px'), await sizeIn('width:400px;height:50px')];
  });
  expect(sizes).toEqual([
    [400, 200, 200, true],
    [100, 50, 50, true],
  ]);
});

test('paused, it takes no time, click or key, and a change through its root is still drawn', async () => {
  const page = await open('width:200px');
  await page.evaluate(() => window['mountGame']({ paused: true, muted: true }).then(() => {}));
  const counts = () =>
    page.evaluate(() => ['frames', 'presses', 'keys'].map((name) => window['port'].root[name]));
  const act = async () => {
    await page.mouse.click(150, 50);
    await page.keyboard.press('a');
  };
  await page.evaluate(() => void (window['port'].root.hero._x = 100));
  await page.waitForFunction(() => {
    const copy = new OffscreenCanvas(200, 100).getContext('2d', { willReadFrequently: true });
    copy.drawImage(document.querySelector('canvas'), 0, 0);
    return copy.getImageData(150, 50, 1, 1).data.join() === '255,0,0,255';
  });
  await act();
  expect(await counts()).toEqual([0, 0, 0]);
  expect(await page.evaluate(() => window['port'].player.speaker.muted)).toBe(true);

  await page.evaluate(() => void (window['port'].paused = false));
  await act();
  await page.waitForFunction(() => window['port'].root.frames > 2);
  expect((await counts()).slice(1)).toEqual([1, 1]);

  await page.evaluate(() => window['port'].dispose());
  const last = await counts();
  await act();
  expect(await counts()).toEqual(last);
});

test("the movie's own button can fill the screen, and the handle can leave it", async () => {
  const page = await open('width:200px');
  await page.evaluate(() => window['mountGame']({ flashVars: { goesFull: '1' } }).then(() => {}));
  await page.mouse.click(50, 50);
  await page.waitForFunction(() => document.querySelector('canvas').offsetWidth > 200);
  expect(await page.evaluate(() => window['port'].fullScreen)).toBe(true);
  await page.evaluate(() => void (window['port'].fullScreen = false));
  await page.waitForFunction(
    () =>
      document.querySelector('canvas').offsetWidth === 200 &&
      window['port'].root.screens === 'true fullScreen;false normal;',
  );
});

test("a fault in the page's function is reported, and so is a missing element or callback", async () => {
  const page = await open('width:200px');
  const messages = await page.evaluate(async () => {
    const fscommand = (command, argument) => {
      throw new Error(`No ${command} for ${argument}`);
    };
    const port = await window['mountGame']({ flashVars: { player: 'Ann' }, fscommand });
    const failures = [async () => port.call('pause'), () => window['mountGame']({}, null)];
    return Promise.all(failures.map((fail) => fail().catch(({ message }) => message)));
  });
  expect(messages).toEqual([
    'The movie has not offered a callback named "pause". It may do so only if mount is given `functions`',
    'mount needs an element to play in, and was given null',
  ]);
  expect(site.console.splice(0)).toEqual([expect.stringContaining('No hello for Ann')]);
});
