// Real fingers on a mounted movie's touch pad.
import type { Page } from 'playwright-core';
import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();
const PORTRAIT = { width: 390, height: 740 };
const LANDSCAPE = { width: 740, height: 360 };
const FILLING = 'position:fixed;inset:0';

/** Runs in the page. A movie of 300 by 200 that is all one button, and notes what it hears. */
async function mountGame() {
  const { actionScriptMovie, keys, mount, rect, shape, stillClip, touchPad } = window['nine'];
  const heard: string[] = (window['heard'] = []);
  const field = stillClip('field', { draw: [shape(rect(0, 0, 300, 200), '#ff0000')] });
  const root = stillClip('main', { script: 'main', place: [{ symbol: field, name: 'field' }] });
  const main = (clip, { Key }) => {
    clip.field.onPress = () => heard.push('press');
    clip.field.onRelease = () => heard.push('release');
    clip.onKeyDown = () => heard.push(`key ${Key.getCode()} ${Key.getAscii()}`);
    Key.addListener(clip);
  };
  const stage = { width: 300, height: 200, frameRate: 30, background: '#ffffff', swfVersion: 8 };
  const pad = touchPad({
    left: [{ up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }],
    right: [{ key: 'Space', label: 'Jump' }, 'x'],
    more: ['p'],
  });
  const definition = actionScriptMovie({ ...stage, root, scripts: { main } });
  const port = await mount(document.getElementById('host'), definition, { touchPad: pad });
  Object.assign(window, { port, held: () => [...port.movie.use(keys).held].sort().join() });
}

async function open(
  style: string,
  options = { viewport: PORTRAIT, hasTouch: true, isMobile: true },
) {
  const page = await openHostPage(site, `<div id="host" style="${style}"></div>`, options);
  await page.evaluate(mountGame);
  return page;
}

async function handOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    /** From the middle of an element, in halves of its size. */
    async put(id: number, selector: string, across = 0, downward = 0) {
      const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      down.set(id, { id, x: x + (width * (1 + across)) / 2, y: y + (height * (1 + downward)) / 2 });
      await send(type, [...down.values()]);
    },
    async lift(id: number) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
    async cancel() {
      await send('touchCancel', []);
      down.clear();
    },
  };
}

const [PAD, JUMP, X] = ['[aria-label=Directions]', 'text=Jump', 'text="X"'];
const holds = (page: Page, codes: string) =>
  page.waitForFunction((wanted) => window['held']() === wanted, codes);
const heard = (page: Page): Promise<string[]> => page.evaluate(() => window['heard']);

/** Runs in the page. The stage's width, if no control lies on it or off the screen. */
function clearWidth() {
  const stage = document.querySelector('canvas').getBoundingClientRect();
  const isClear = [...document.querySelectorAll('.touch-pad [role]')]
    .map((control) => control.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .every(
      ({ left, top, right, bottom }) =>
        left >= 0 &&
        top >= 0 &&
        right <= innerWidth &&
        bottom <= innerHeight &&
        (left >= stage.right || right <= stage.left || top >= stage.bottom),
    );
  return isClear && stage.width;
}

test('a thumb slides round the pad while other fingers press a button and the stage', async () => {
  const page = await open(FILLING);
  const hand = await handOn(page);
  await hand.put(1, PAD, 0.7);
  await holds(page, '39');
  await hand.put(1, PAD, 0.6, -0.6);
  await holds(page, '38,39');
  await hand.put(2, JUMP);
  await holds(page, '32,38,39');
  await hand.put(3, 'canvas');
  await hand.lift(3);
  await hand.put(2, X);
  await hand.put(1, PAD, -1.1, 0);
  await holds(page, '37,88');
  await hand.put(1, PAD);
  await hand.lift(2);
  await holds(page, '');
  expect([...new Set(await heard(page))]).toEqual(
    expect.arrayContaining(['key 32 32', 'key 88 120', 'press', 'release']),
  );
  expect(
    await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())]),
  ).toEqual([1, 0, '']);
});

test('a held key repeats, and none stays down after a cancel, a pause, a lost window or the end', async () => {
  const page = await open(FILLING);
  const hand = await handOn(page);
  await hand.put(1, JUMP);
  await page.waitForFunction(() => window['heard'].length > 2);
  await hand.cancel();
  await holds(page, '');
  const endings = [
    'dispatchEvent(new Event("blur"))',
    'port.paused = true; port.paused = false',
    'port.dispose()',
  ];
  for (const ending of endings) {
    await hand.put(1, JUMP);
    await holds(page, '32');
    expect(await page.evaluate(`${ending}; held()`)).toBe('');
    await hand.lift(1);
  }
  expect(await page.locator('.touch-pad').count()).toBe(0);
});

test('it stands under or beside the stage, and folds spare keys away', async () => {
  const page = await open(FILLING);
  expect(await (await page.waitForFunction(clearWidth)).jsonValue()).toBe(390);
  expect(await page.getByText('P', { exact: true }).isVisible()).toBe(false);
  await page.getByLabel('More keys').tap();
  await page.getByText('P', { exact: true }).tap();
  expect(await heard(page)).toContain('key 80 112');
  await page.getByLabel('More keys').tap();

  await page.setViewportSize(LANDSCAPE);
  await page.waitForFunction(`(${clearWidth})() === 510`);
});

test('a host with no height grows to hold it, and in full screen it moves to the sides', async () => {
  const page = await open('width:270px', {
    viewport: { width: 740, height: 420 },
    hasTouch: true,
    isMobile: true,
  });
  await page.waitForFunction(`(${clearWidth})() === 270`);
  await page.evaluate(() => void (window['port'].fullScreen = true));
  await page.waitForFunction(`port.fullScreen && (${clearWidth})() === 510`);
});

test('with a mouse there is no pad, and a key that no keyboard has is refused', async () => {
  const page = await open(FILLING, { viewport: LANDSCAPE, hasTouch: false, isMobile: false });
  await page.locator('canvas').click();
  expect(await page.locator('.touch-pad').count()).toBe(0);
  expect((await page.locator('canvas').boundingBox()).width).toBe(540);
  await expect(page.evaluate(() => window['nine'].touchPad({ right: ['Spcae'] }))).rejects.toThrow(
    '"Spcae" is not a key',
  );
});
