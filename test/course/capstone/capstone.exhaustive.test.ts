import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { FIREFLY, MAIN } from '../../../src/course/capstone/edits';
import { goTo, press } from '../../support/lessons';
import { inspectorOf, says, watched } from '../../support/migrate-page';
import { axeViolations, useSite } from '../../support/site';
import { RIGHT, WRONG, written } from './answers';

const site = useSite();

const verdict = (page: Page) => page.locator('.exercise .verdict');
const ticks = (page: Page) => page.locator('.tick:not(:empty, .earlier)').count();
const saved = (page: Page) => page.evaluate(() => localStorage['nine-stones:lesson:capstone']);

async function verify(page: Page, button = 'Verify') {
  await press(page, button);
  return page.locator('.exercise .verdict:not(.busy)').innerText();
}

/** As another tab would save it. */
const store = (page: Page, code: string) =>
  page.evaluate(
    (data) => {
      localStorage['nine-stones:lesson:capstone'] = JSON.stringify({ version: 1, data });
      dispatchEvent(new Event('storage'));
    },
    { code, passed: false },
  );

/** Types over the line that holds some text. */
async function retype(page: Page, text: string, line: string) {
  await page.locator('.cm-line', { hasText: text }).click({ position: { x: 2, y: 4 } });
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText(line);
}

async function useSolution(page: Page, step: number) {
  const text = page.locator('.steps > details').nth(step - 1);
  if ((await text.getAttribute('open')) === null)
    await text.locator('summary').first().press('Enter');
  await text.getByText('Show solution').press('Enter');
  await text.getByRole('button', { name: 'Put it in the editor' }).press('Enter');
}

test('right answers pass, and wrong ones fail at their step', async () => {
  const page = await site.open('learn.html#capstone', { reducedMotion: 'reduce' });
  await page.getByRole('combobox', { name: 'File' }).waitFor();
  const judged = async (code: string) => {
    await store(page, code);
    return { said: await verify(page), passes: await ticks(page) };
  };
  const PASSED = { said: expect.stringMatching(/^Passed/), passes: 4 };
  const [found, expected] = [{}, {}];
  for (const [name, answer] of Object.entries(RIGHT)) {
    found[name] = await judged(written(answer));
    expected[name] = PASSED;
  }
  for (const [name, [passes, said, answer]] of Object.entries(WRONG)) {
    found[name] = await judged(written(answer));
    expected[name] = { said: expect.stringMatching(said), passes };
  }
  // It was saved when the capstone was first released, and is never written again.
  found['stored'] = await judged(readFileSync(`${__dirname}/stored-answer.txt`, 'utf8'));
  expected['stored'] = PASSED;
  expect(found).toEqual(expected);
}, 600_000);

test('a learner finds a fault, mends it, and loses nothing', async () => {
  const fetched: string[] = [];
  const page = await site.open('learn.html', {
    viewport: { width: 1400, height: 900 },
    reducedMotion: 'reduce',
    async prepare(opened) {
      opened.on('request', (request) => fetched.push(request.url()));
      await opened.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...when) {
          window['heard'] = this.buffer!.duration.toFixed(1);
          start.apply(this, when);
        };
      });
    },
  });
  expect(fetched.join()).not.toMatch(/capstone|worker/);
  await page
    .getByRole('link', { name: /^Capstone/ })
    .first()
    .click();

  await press(page, 'Hint 1 of 3');
  expect(await page.locator('.hints li').count()).toBe(1);
  expect(await verify(page)).toMatch(/^Not yet step 1\. A difference at frame 3,/);
  expect(await page.locator('.difference img').count()).toBe(2);
  expect(await axeViolations(page)).toEqual([]);
  await page
    .getByRole('button', { name: new RegExp(`^${MAIN}:\\d+ function onEnterFrame`) })
    .click();
  expect(await page.locator('.original-code').evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
  await retype(page, 'this.oil', 'clip.oil--;');
  expect(await verdict(page).innerText()).toMatch(/^Before your edit: /);

  await page.reload();
  expect(await verify(page)).toMatch(/^Step 1 passes\. Not yet step 2\./);
  await press(page, 'Inspect this frame');
  await says(page, 'verdict', 'A difference was seen at frame 14');
  await inspectorOf(page).getByRole('tab', { name: 'Watch' }).click();
  await watched(page, 'Score', '1');
  // The chime, by its length.
  await page.waitForFunction(() => window['heard'] === '0.3');

  await page.getByRole('button', { name: new RegExp(`^${FIREFLY}:\\d+ function onEnter`) }).click();
  await page.keyboard.insertText('for (;;) {}');
  expect(await ticks(page)).toBe(0);
  expect(await verify(page)).toMatch(/endless/);
  expect(await page.locator('.cm-error-line').innerText()).toContain('for (;;)');

  const { code } = JSON.parse(await saved(page)).data;
  await press(page, 'Reset the capstone');
  expect(JSON.parse(await saved(page)).data).toEqual({
    passed: false,
    earlier: [
      { code, passed: false },
      { code: expect.stringContaining('clip.oil--;'), passed: false },
    ],
  });
  expect(await page.locator('.tick:not(:empty)').count()).toBe(0);
  await press(page, 'Undo');
  expect(JSON.parse(await saved(page)).data.code).toBe(code);

  for (const step of [4, 3, 2]) await useSolution(page, step);
  expect(await verify(page)).toMatch(/^Passed/);
  await page.getByRole('link', { name: /^Capstone.*, passed/ }).waitFor();
  expect(await verify(page, 'Explore')).toMatch(/^No difference in 150 frames/);

  await store(page, '{"version":2}');
  await page.getByText('saved by a newer version').waitFor();
  await page.locator('.cm-content').press('x');
  expect(JSON.parse(await saved(page)).data.earlier[0].code).toBe('{"version":2}');
}, 600_000);

test('earned steps outlast a reload, a solution and an unfinished line', async () => {
  const page = await site.open('learn.html#capstone', { reducedMotion: 'reduce' });
  await page.getByRole('combobox', { name: 'File' }).waitFor();
  const code = async () => JSON.parse(await saved(page)).data.code;
  const allTicks = () => page.locator('.tick').allTextContents();
  const threeSteps = written([3]);
  await store(page, threeSteps);
  await verify(page);
  await page.reload();
  await page.getByRole('combobox', { name: 'File' }).waitFor();
  expect(await allTicks()).toEqual([...Array(3).fill('✓ passed'), '']);
  expect(await page.locator('.steps > [open] h3').innerText()).toMatch(/^4\./);

  await page.locator('.cm-content').press('ControlOrMeta+End');
  await page.keyboard.insertText('const pace =');
  expect(await allTicks()).toEqual([...Array(3).fill('✓ passed earlier'), '']);
  const unfinished = await code();
  await useSolution(page, 2);
  expect(await code()).toBe(unfinished);
  await useSolution(page, 1);
  expect(await code()).toBe(threeSteps);
  expect(await verdict(page).innerText()).toContain('and with it any work on step 4');
  await press(page, 'Undo');
  expect(await code()).toBe(unfinished);

  await goTo(page, 'hand-in');
  await page.getByText('would be marked 0 of 4').waitFor();
  await press(page, 'Use the last version that passed 3 of 4');
  expect(await code()).toBe(threeSteps);
}, 600_000);

test('on a phone, the keys on the screen walk the beetle, and verify agrees', async () => {
  const phone = {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
  };
  const page = await site.open('learn.html#capstone', { ...phone, reducedMotion: 'reduce' });
  await page.getByRole('combobox', { name: 'File' }).waitFor();
  await store(page, written([4]));
  expect(await verify(page)).toMatch(/^Passed/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await press(page, 'Restart');
  await says(page, 'verdict', 'agree');
  await press(page, 'Pause');
  const stage = page.locator('#port-side');
  const { width, height } = (await stage.boundingBox())!;
  await stage.tap({ position: { x: width / 2, y: (135 / 160) * height } });
  await press(page, 'Inspect');
  await inspectorOf(page)
    .getByRole('treeitem', { name: /^beetle/ })
    .click();
  await inspectorOf(page).getByRole('tab', { name: 'Watch' }).click();
  await page.getByRole('button', { name: 'Left' }).hover();
  await page.mouse.down();
  await page.locator('#step').dispatchEvent('click');
  await page.mouse.up();
  await watched(page, '_x', '76');
}, 600_000);
