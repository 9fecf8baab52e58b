import { openHostPage } from '../../support/player-page';
import { useSite } from '../../support/site';

const site = useSite();

async function playIn(style: string, options = {}) {
  const body = `<div id="host" style="${style}"></div><div style="height:3000px"></div>`;
  const page = await openHostPage(site, body, options);
  await page.evaluate(() => window['playButtonMovie']());
  return page;
}

const heardIn = (page) => page.evaluate(() => window['heard'].splice(0));

test.each([
  ['width:400px;padding:8px', { x: 8, y: 8, width: 400, height: 200 }],
  ['width:440px;padding:20px;box-sizing:border-box', { x: 20, y: 20, width: 400, height: 200 }],
  ['width:400px;height:100px;padding:0 0 30px 50px', { x: 150, y: 0, width: 200, height: 100 }],
])('the stage fits inside the padding of a host with %s', async (style, box) => {
  const page = await playIn(style);
  expect(await page.locator('canvas').boundingBox()).toEqual(box);
});

test('the picture comes back with a lost context', async () => {
  const page = await playIn('width:200px');
  const pixel = await page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const context = canvas.getContext('2d')!;
    context.reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    return [...context.getImageData(50, 50, 1, 1).data];
  });
  expect(pixel).toEqual([255, 0, 0, 255]);
});

test('only the main mouse button counts, in whatever order two are pressed', async () => {
  const page = await playIn('width:200px');
  const { mouse } = page;
  const other = { button: 'middle' } as const;
  await mouse.move(50, 50);
  await mouse.down();
  await mouse.down(other);
  await mouse.up();
  expect(await heardIn(page)).toEqual(['press', 'release']);
  await mouse.down();
  await mouse.up(other);
  expect(await heardIn(page)).toEqual(['press']);
  await mouse.up();
  expect(await heardIn(page)).toEqual(['release']);

  await mouse.move(300, 50);
  await mouse.down();
  await mouse.move(50, 50, { steps: 3 });
  await mouse.up();
  expect(await heardIn(page)).toEqual([]);
});

test('a finger drags from a button, and scrolls the page from anywhere else', async () => {
  const page = await playIn('width:800px', { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function swipe(x, across) {
    await touch('touchStart', { x, y: 350 });
    for (let step = 1; step <= 5; step++) {
      await touch('touchMove', { x: x + step * across, y: 350 - step * 60 });
    }
    await touch('touchEnd');
  }

  await swipe(380, 10);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await heardIn(page)).toEqual(['press', 'dragOut', 'releaseOutside']);
  await swipe(600, 0);
  await page.waitForFunction(() => scrollY > 0);
});

test('Safari is told, in its own spelling, not to select the stage', async () => {
  const page = await openHostPage(site, '<div id="host"></div>');
  // Chromium folds the two spellings into one as soon as it reads them.
  const styles = await page.evaluate(() => {
    const written: string[] = [];
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      written.push(value);
      setAttribute.call(this, name, value);
    };
    window['playButtonMovie']();
    return written.join();
  });
  expect(styles).toContain('-webkit-user-select:none');
});
