import { check, editor, goTo, press, type } from '../support/lessons';
import { useSite } from '../support/site';
import { KEY, LESSON, SOLUTION, passedTabs, script, stored } from './any-exercise';

const site = useSite();

test('printing the right lines passes nothing, and what is printed stays text', async () => {
  const page = await site.open(LESSON);
  await type(page, script('trace("row: · · ·"); console.log("<b>bold</b>");'));
  expect(await check(page)).toMatch(/^Not yet\. At the start/);
  expect(await page.locator('.own-trace').innerText()).toBe(
    'start: row: · · ·\nstart: <b>bold</b>',
  );

  await type(page, `${SOLUTION}\ntrace("only a note");`);
  expect(await check(page)).toMatch(/^Passed/);
});

test('an answer with the right trace and the wrong picture fails, and is shown where', async () => {
  const page = await site.open(LESSON);
  await type(page, SOLUTION.replace('this.player = 3', 'cell.color = "red"; this.player = 3'));
  expect(await check(page)).toMatch(/^Not yet\. After click 1 on the left cell, your picture/);
  expect(await page.getByRole('img', { name: 'Where they differ' }).isVisible()).toBe(true);
});

test('no verdict outlives an edit, not even one that is still to come', async () => {
  const page = await site.open(LESSON);
  const verdict = page.locator('.exercise .verdict');
  await check(page);
  await type(page, SOLUTION);
  expect(await verdict.innerText()).toMatch(/^Before your edit: Line 18: TypeError/);
  await check(page);
  await editor(page).press('x');
  expect(await verdict.innerText()).toMatch(/^The code has changed/);
  expect(await page.locator('.verdict.passed, .exercise .trace').count()).toBe(0);

  await type(page, `${SOLUTION}await new Promise((resolve) => setTimeout(resolve, 1000));`);
  const started = page.waitForEvent('worker');
  const ended = started.then((worker) => worker.waitForEvent('close'));
  await Promise.all([started, press(page, 'Check')]);
  await Promise.all([ended, editor(page).press('x')]);
  expect(await verdict.innerText()).toMatch(/^The code has changed/);
});

test('work saved by 1.0.0 opens, and neither Reset nor the solution loses it', async () => {
  const page = await site.open('learn.html');
  const saved = '{"version":1,"data":{"code":"// mine","passed":true}}';
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, saved]);
  await goTo(page, 'as3');
  const work = async () => [await editor(page).innerText(), await passedTabs(page)];
  const MINE = ['// mine', ['10']];
  expect(await work()).toEqual(MINE);

  await press(page, 'Reset this lesson');
  expect(await work()).toEqual([expect.stringContaining('class Game'), []]);
  await press(page, 'Undo');
  expect([await work(), await stored(page)]).toEqual([MINE, saved]);

  await page.getByText('Show solution').click();
  await press(page, 'Put it in the editor');
  await press(page, 'Reset this lesson');
  await page.reload();
  await page.getByText('Earlier versions').click();
  await page.getByRole('button', { name: 'Bring this back' }).last().click();
  expect(await work()).toEqual(MINE);
});

test('Undo brings the learner’s own work back, however often it was replaced', async () => {
  const page = await site.open(LESSON);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const [reset, solve] = [button('Reset this lesson'), button('Put it in the editor')];
  await page.getByText('Show solution').click();
  await type(page, '// mine');
  for (const replace of [
    () => reset.dblclick(),
    () => solve.dblclick(),
    async () => {
      for (const each of [reset, reset, solve, solve]) await each.press('Enter');
    },
  ]) {
    await replace();
    expect(await editor(page).innerText()).toContain('class Game');
    await button('Undo').press('Enter');
    expect(await editor(page).innerText()).toBe('// mine');
  }

  await reset.press('Enter');
  await page.reload();
  await reset.press('Enter');
  expect(await page.locator('.exercise .verdict').innerText()).toBe('The lesson is reset.');
});

test('a lesson in two tabs shows the newer text in both, and a tab that missed it keeps it', async () => {
  const older = await site.open(LESSON);
  const newer = await older.context().newPage();
  await newer.goto(site.url(LESSON));
  await type(newer, '// newer');
  await editor(older).getByText('// newer').waitFor();
  await editor(older).press('ControlOrMeta+End');
  await editor(older).press('!');
  await editor(newer).getByText('// newer!').waitFor();

  // A page hears nothing of its own writes, just as a frozen tab hears nothing of another's.
  const unheard = '{"version":1,"data":{"code":"// unheard","passed":false}}';
  await older.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, unheard]);
  await editor(older).press('?');
  await older.getByText('Earlier versions').click();
  await press(older, 'Bring this back');
  expect(await editor(older).innerText()).toBe('// unheard');
});

test('an address that names no lesson says so', async () => {
  const page = await site.open('learn.html#<b>nothing');
  expect(await page.locator('#notice').innerText()).toMatch(/^No lesson has that address/);
  expect(await page.locator('h1').innerText()).toBe('From Flash to HTML5');
});
