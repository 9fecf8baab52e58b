import { check, editor, goTo, lessonFile, press, type } from '../support/lessons';
import { useSite } from '../support/site';
import { KEY, LESSON, SOLUTION, passedTabs, script, stored } from './any-exercise';

const site = useSite();

test('bad code gets a message, with its line where that is known, and the page works on', async () => {
  const page = await site.open(LESSON);
  const cases: [code: string, verdict: RegExp, line?: number][] = [
    [script('let = ;'), /^Line 2: Syntax error/, 2],
    [script('\nmissing();'), /^Line 3: ReferenceError: missing is not defined/, 3],
    ['\nnull.x;', /^Line 2: TypeError/, 2],
    [script('throw "<img src=x>";'), /^<img src=x>$/],
    [script('while (true) {}'), /^Line 2: This loop does not seem to end/, 2],
    [script('for (;;) trace("again");'), /^Line 2: The code traced more than 200 lines/, 2],
    [script('mainFrame1();'), /^Line \d: RangeError/],
    [script('for (let i = 0; i < 999; i++) this.addChild(new createjs.Shape());'), /500 children/],
    [script('postMessage(1); for (;;) try { for (;;); } catch {}'), /^Line 2: This loop/, 2],
    ['await new Promise(() => {});', /^The code was stopped/],
    ['', /^The movie needs “export function mainFrame1”/],
  ];
  for (const [code, verdict, line] of cases) {
    await type(page, code || ' ');
    expect(await check(page)).toMatch(verdict);
    if (line)
      expect(await page.locator('.cm-error-line').innerText()).toBe(code.split('\n')[line - 1]);
  }
  await type(page, SOLUTION);
  expect(await check(page)).toMatch(/^Passed/);
});

test('code that hangs outside any loop is stopped, and the page answers meanwhile', async () => {
  const page = await site.open(LESSON);
  await type(page, script('/^(a+)+$/.test("a".repeat(80) + "b");'));
  await press(page, 'Check');
  await page.getByText('Hint', { exact: true }).click();
  await page.getByText('is not the game').waitFor();
  await page.getByText('The code was stopped').waitFor();
});

test('what is traced is shown, however it was traced and however the run ends', async () => {
  const page = await site.open(LESSON);
  const printed = async (code: string) => {
    await type(page, code);
    await check(page);
    return page.locator('.own-trace').allInnerTexts();
  };
  expect(await printed(script('console.warn("so far"); missing();'))).toEqual(['start: so far']);
  expect(
    await printed(script('root.stage.on("stagemouseup", () => trace(1), null, true);')),
  ).toEqual(['click 1 on the left cell: 1']);
  await goTo(page, 'keyframes');
  expect(await printed('export const mainFrame1 = (clip) => clip.movie.trace("hello");')).toEqual([
    'start: hello',
  ]);
});

test.each([
  ['a projector', { width: 1280, height: 720 }],
  ['a phone', { width: 390, height: 664 }],
])('on %s the verdict and the trace come into view', async (_, viewport) => {
  const page = await site.open(LESSON, { viewport });
  await page.locator('.demo .trace').waitFor({ state: 'attached' });
  await type(page, `trace(1);\nmissing();\n${SOLUTION}`);
  await editor(page).press('ControlOrMeta+Home');
  await editor(page).press('ControlOrMeta+Enter');
  await page.locator('.own-trace').waitFor();
  await page.waitForFunction(() =>
    ['.exercise .verdict', '.own-trace', '.cm-error-line'].every((selector) => {
      const { top, bottom } = document.querySelector(selector)!.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    }),
  );
});

test('edits and progress outlast a reload and a second tab, until they are reset', async () => {
  const page = await site.open(LESSON);
  const other = await page.context().newPage();
  await other.goto(site.url('learn.html#browser'));
  await type(page, `// mine\n${SOLUTION}`);
  await check(page);
  await type(other, lessonFile('browser', 'solution.js'));
  await check(other);

  await page.reload();
  expect(await editor(page).innerText()).toMatch(/^\/\/ mine/);
  expect(await passedTabs(page)).toEqual(['10', '11']);

  await press(page, 'Reset this lesson');
  expect(await editor(page).innerText()).not.toContain('mine');
  expect(await passedTabs(page)).toEqual(['11']);

  await page.getByRole('link', { name: 'Overview' }).click();
  await press(page, 'Reset all lessons');
  await press(page, 'Cancel');
  expect(await passedTabs(page)).toEqual(['11']);
  await press(page, 'Reset all lessons');
  await press(page, 'Erase everything');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await other.locator('.tabs .passed').waitFor({ state: 'detached' });
});

test.each([
  ['damaged', '{"version":1,"data":{"passed":true,"code":7}}'],
  ['newer version', '{"version":2,"data":{}}'],
])('saved data that is %s is reported and left alone', async (word, text) => {
  const page = await site.open(LESSON, {
    prepare: (opened) =>
      opened.addInitScript(([k, v]) => window === top && localStorage.setItem(k, v), [KEY, text]),
  });
  await type(page, SOLUTION);
  expect(await check(page)).toMatch(/^Passed/);
  expect(await page.locator('#notice').innerText()).toContain(word);
  expect(await stored(page)).toBe(text);
});

test.each([
  ['blocks', `Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })`],
  [
    'full',
    `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
  ],
])('when the message is "%s", edits last as long as the page', async (word, breakStorage) => {
  const page = await site.open(LESSON, { prepare: (opened) => opened.addInitScript(breakStorage) });
  await type(page, '// mine');
  expect(await page.locator('#notice').innerText()).toContain(word);
  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByText('A two-hour class').waitFor();
  await page.goBack();
  expect(await editor(page).innerText()).toBe('// mine');
});
