import {
  FAILS_THEN_PASSES,
  FLASH,
  LESSON_IDS,
  OBVIOUS,
  RIGHT,
  check,
  editor,
  farApart,
  pictures,
  press,
  traces,
  verdicts,
} from '../support/lessons';
import { axeViolations, textsShownIn, useSite } from '../support/site';

const site = useSite();

test('the runs give nothing away until they play, step and go to the first difference, and the pictures follow', async () => {
  const page = await site.open('learn.html#queue');
  const position = page.locator('.position');
  const spoilers = page.locator('.differs:visible, .rule:visible');
  await position.scrollIntoViewIfNeeded();
  expect([await position.innerText(), await spoilers.count()]).toEqual(['start', 0]);
  await press(page, 'First difference');
  expect(await page.locator('.first:visible, .rule:visible').count()).toBe(2);
  expect(await position.innerText()).toBe('click 1 on the board');
  const [flash, obvious] = await pictures(page);
  expect(farApart(flash, obvious)).toBeGreaterThan(10);

  await press(page, 'Step');
  expect(await position.innerText()).toBe('tick 1');
  const shown = await textsShownIn(position);
  await press(page, 'Play');
  await page.waitForFunction((texts) => texts.includes('tick 2'), shown);
  await page.getByRole('slider').press('Home');
  const atStart = await pictures(page);
  expect(farApart(atStart[0], atStart[1])).toBe(0);

  await check(page);
  expect(await axeViolations(page)).toEqual([]);
});

test('the overview and the ActionScript 3 lesson need no Ruffle', async () => {
  const requests: string[] = [];
  const page = await site.open('learn.html', {
    prepare: async (opened) => opened.on('request', (request) => requests.push(request.url())),
  });
  const minutesOf = async (plan) =>
    (await plan.locator('td:nth-child(2)').allInnerTexts()).reduce(
      (sum, text) => sum + parseInt(text),
      0,
    );
  const plans = await page.locator('.plan').all();
  expect(await Promise.all(plans.map(minutesOf))).toEqual([120, 120, 60]);
  expect(await page.locator('.tabs [title]').count()).toBe([...LESSON_IDS, 'capstone'].length);
  expect(await axeViolations(page)).toEqual([]);

  await page.evaluate((ids) => {
    const passed = JSON.stringify({ version: 1, data: { passed: true } });
    for (const id of ids) localStorage[`nine-stones:lesson:${id}`] = passed;
  }, LESSON_IDS);
  await page.reload();
  expect(await page.locator('.primary').innerText()).toBe('Go on with the capstone');

  await page
    .getByRole('link', { name: /ActionScript 3: events/ })
    .last()
    .click();
  expect(await traces(page)).toEqual({
    [RIGHT]: ['player 1 marks', 'nothing', 'player 2 marks', 'player 1 marks'],
    [OBVIOUS]: ['player 1 marks', 'player 2 marks', 'player 1 marks', 'player 2 marks'],
  });
  expect(await verdicts(page)).toEqual(FAILS_THEN_PASSES);
  expect(requests.filter((url) => /ruffle/.test(url))).toEqual([]);
});

test('on a phone, one tap is two steps for the obvious code and one for the port', async () => {
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true };
  const page = await site.open('learn.html#browser', { ...phone, isMobile: true });
  const [obvious, port] = [OBVIOUS, RIGHT].map((name) => page.getByRole('log', { name }));
  expect(await obvious.getByText(/pixels wide/).innerText()).toMatch(
    /^160 pixels wide, shown on [3-9]\d\d$/,
  );
  expect(await port.getByText(/pixels wide/).innerText()).toMatch(
    /^(\d+) pixels wide, shown on \1$/,
  );

  const canvases = page.locator('.live-stage canvas');
  await canvases.first().tap();
  await obvious.getByText('mousedown').waitFor();
  await canvases.last().tap();
  await port.getByText('release').waitFor();
  const steps = (log: typeof port) => log.getByText('a step').allInnerTexts();
  expect(await steps(obvious)).toEqual(['touchstart: a step', 'mousedown: a step']);
  expect(await steps(port)).toEqual(['release: a step']);

  expect(await verdicts(page)).toEqual(FAILS_THEN_PASSES);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeViolations(page)).toEqual([]);
});

test('without Ruffle a lesson says so, shows the other two sides, and can try again', async () => {
  const page = await site.open('learn.html#frames', {
    prepare: (opened) => opened.route('**/ruffle/ruffle.js', (route) => route.abort()),
  });
  expect(await page.locator('.demo .failed').innerText()).toMatch(/^Ruffle could not be loaded/);
  expect(Object.keys(await traces(page))).toEqual([RIGHT, OBVIOUS]);
  expect(await check(page)).toMatch(/^Ruffle could not be loaded.*Press Check to try again/);
  expect(site.console.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);

  await page.unrouteAll();
  const download = page.waitForRequest('**/*.wasm');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
  await press(page, 'Try again');
  await download;
  await page.getByRole('progressbar', { name: 'Ruffle’s download' }).waitFor();
  release();
  await page.getByRole('columnheader', { name: FLASH }).waitFor();
  await editor(page).press('ControlOrMeta+Enter');
  await page
    .getByText('Not yet. After click 3 on the board, Flash has “result: failure”')
    .waitFor();
});
