import { mkdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { useScratch } from '../support/cli';
import { RIGHT_CAPSTONE, handIn, rowsOf } from '../support/hand-ins';
import { check, editor, goTo, press, type } from '../support/lessons';
import { axeViolations, useSite } from '../support/site';
import { KEY, LESSON, SOLUTION, passedTabs, stored } from './any-exercise';

const site = useSite();
const scratch = useScratch();

async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  await file.saveAs(scratch(file.suggestedFilename()));
  return scratch(file.suggestedFilename());
}

async function choose(page: Page, label: string, files: string | string[]) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: label }).press('Enter'),
  ]);
  await chooser.setFiles(files);
}

/** As from a file manager, so that it may hold folders. A quick hand lets go as it arrives. */
async function drop(page: Page, [x, y]: number[], ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 1, y: 1, data });
  }
  await session.send('Input.dispatchDragEvent', { type: 'drop', x, y, data });
}

const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));
async function saved(page: Page) {
  const { code, passed, earlier } = JSON.parse((await stored(page))!).data;
  return { code, passed, earlier };
}
const contentsOf = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

test('work from 1.0.0 is saved before a reset, and comes back without loss of newer work', async () => {
  const page = await site.open('learn.html');
  const old = { code: '// 旧', passed: true };
  const text = JSON.stringify({ version: 1, data: old });
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);

  await press(page, 'Reset all lessons');
  await press(page, 'Save a hand-in');
  await page.getByText('Type your name first').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByLabel('Your name').fill(' 学生甲 ');
  const file = await download(page, 'Save a hand-in');
  expect(file).toMatch(/hand-in-学生甲\.json$/);
  await press(page, 'Erase everything');
  expect(await storage(page)).toEqual({});

  await goTo(page, 'hand-in');
  await choose(page, 'Open a hand-in', scratch('cut.json', readFileSync(file).subarray(0, 99)));
  await page.getByText('cut.json was not opened, since it was cut short').waitFor();
  expect(await storage(page)).toEqual({});
  await drop(page, [500, 400], file);
  await page.getByText('Opened the hand-in of 学生甲, with 1 answer.').waitFor();
  expect([await saved(page), await passedTabs(page)]).toEqual([old, ['10']]);
  expect(await page.getByLabel('Your name').inputValue()).toBe('学生甲');

  await goTo(page, 'as3');
  await type(page, '// newer');
  const newer = { code: '// newer', passed: true };
  await goTo(page, 'hand-in');
  for (const [choice, expected] of [
    ['Cancel', { ...newer, earlier: [old] }],
    ['Keep this browser’s', { ...newer, earlier: [old] }],
    ['Use the file’s', { ...old, earlier: [newer] }],
  ] as const) {
    await choose(page, 'Open a hand-in', file);
    await press(page, choice);
    expect(await saved(page)).toEqual(expected);
  }
  expect(await axeViolations(page)).toEqual([]);
  await goTo(page, 'as3');
  await page.getByText('Earlier versions').click();
  await press(page, 'Bring this back');
  expect(await editor(page).innerText()).toBe('// newer');
});

test('two learners on one browser keep their own names and answers', async () => {
  const page = await site.open(LESSON);
  await type(page, '// Bo’s');
  await goTo(page, 'hand-in');
  const name = page.getByLabel('Your name');
  await name.fill('Bo');
  const his = await download(page, 'Save a hand-in');

  await choose(page, 'Open a hand-in', scratch('ann.json', handIn('Ann', { browser: '// Ann’s' })));
  await page.getByText('This browser holds the work of Bo. Is it yours, Ann?').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'No, set it aside');
  const hers = contentsOf(await download(page, 'Save a hand-in'));
  expect([hers.name, Object.keys(hers.answers)]).toEqual(['Ann', ['browser']]);
  expect(await saved(page)).toEqual({ passed: false });

  await page.reload();
  await press(page, 'Go back to the work of Bo');
  expect([await name.inputValue(), (await saved(page)).code]).toEqual(['Bo', '// Bo’s']);

  await name.fill('Cy');
  await name.press('Enter');
  await page.getByRole('button', { name: 'No, set it aside' }).press('Enter');
  await page.getByText('You go on as Cy, with 0 answers.').waitFor();
  await choose(page, 'Open a hand-in', his);
  await page.getByText('Opened the hand-in of Bo').waitFor();
  await name.fill('Bo Li');
  await name.press('Enter');
  const renamed = contentsOf(await download(page, 'Yes, it is mine'));
  expect([renamed.name, Object.keys(renamed.answers)]).toEqual(['Bo Li', ['as3']]);

  await goTo(page, 'overview');
  await press(page, 'Reset all lessons');
  await page.getByText('It also erases what is set aside: the work of Ann.').waitFor();
  await press(page, 'Erase everything');
  expect(await storage(page)).toEqual({});
});

test('a passed answer that was then broken is named, and its last pass is offered', async () => {
  const page = await site.open(LESSON);
  const mine = `${SOLUTION}// mine`;
  await type(page, mine);
  await check(page);
  await type(page, `${mine}\nif (`);
  await goTo(page, 'browser');
  await type(page, '// never passed');
  await goTo(page, 'hand-in');
  await page.getByText(/10\. .* no longer passes as it did, and would be marked 0\./).waitFor();
  expect(await page.locator('.verdict').count()).toBe(1);
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Use the last version that passed');
  await page.getByLabel('Your name').fill('A');
  expect(contentsOf(await download(page, 'Save a hand-in')).answers.as3.code).toBe(mine);
  expect((await saved(page)).earlier[0].code).toBe(`${mine}\nif (`);
});

test('work that is in no file brings a reminder, and a request for lasting storage', async () => {
  const page = await site.open(LESSON, {
    prepare: (opened) =>
      opened.addInitScript(() => {
        window['requests'] = 0;
        StorageManager.prototype.persist = async () => ++window['requests'] < 0;
      }),
  });
  const signs = async () => [
    await page.getByText('1 answer not yet saved to a file').isVisible(),
    await page.getByRole('link', { name: /^Hand in, with work not yet saved/ }).isVisible(),
    await page.evaluate(() => window['requests']),
  ];
  expect(await signs()).toEqual([false, false, 0]);
  await type(page, '// a');
  expect(await signs()).toEqual([true, true, 1]);
  await goTo(page, 'overview');
  expect(await signs()).toEqual([true, true, 1]);
  expect(await axeViolations(page)).toEqual([]);

  await goTo(page, 'hand-in');
  await page.getByLabel('Your name').fill('A');
  await download(page, 'Save a hand-in');
  await goTo(page, 'as3');
  await page.reload();
  expect(await signs()).toEqual([false, false, 0]);
  await editor(page).press('b');
  expect(await signs()).toEqual([true, true, 1]);
});

test('the capstone’s project travels in a hand-in', async () => {
  const page = await site.open('learn.html#hand-in');
  await choose(
    page,
    'Open a hand-in',
    scratch('c.json', handIn('C', { capstone: RIGHT_CAPSTONE })),
  );
  await page.getByText('with 1 answer').waitFor();
  expect(await passedTabs(page)).toEqual(['Capstone']);
  const { answers } = JSON.parse(readFileSync(await download(page, 'Save a hand-in'), 'utf8'));
  expect(answers).toEqual({ capstone: { code: RIGHT_CAPSTONE, passed: true } });
  // A file does not say which steps have passed, so they are found out.
  await page.waitForFunction(() =>
    localStorage['nine-stones:lesson:capstone'].includes('"parts":4'),
  );
});

test('work that storage refused is handed in all the same', async () => {
  const page = await site.open(LESSON);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await type(page, '// in memory');
  await goTo(page, 'hand-in');
  await page.getByLabel('Your name').fill('A');
  const { answers } = JSON.parse(readFileSync(await download(page, 'Save a hand-in'), 'utf8'));
  expect(answers).toEqual({ as3: { code: '// in memory', passed: false } });
});

test('a folder dropped on the teacher’s own editor is marked, and changes nothing of theirs', async () => {
  mkdirSync(scratch('class/late'), { recursive: true });
  scratch('class/a.json', handIn('<b>学生甲', { as3: SOLUTION, browser: 'throw "no";' }));
  scratch('class/late/b.json', handIn('=B1', { as3: SOLUTION, browser: 'throw "no";' }));
  scratch('class/late/cut.json', handIn('C', {}).slice(0, 50));
  scratch('class/.DS_Store', '');
  const page = await site.open(LESSON);
  await type(page, '// the teacher’s');
  const before = await storage(page);
  const { x, y } = (await editor(page).boundingBox())!;
  await drop(page, [x + 20, y + 10], scratch('class'));
  await page.getByText('2 hand-ins marked, but not the 1 file').waitFor();
  expect(await page.locator('.remarks li').allInnerTexts()).toEqual([
    expect.stringMatching(/^class\/late\/cut\.json: not marked/),
  ]);

  await choose(
    page,
    'Choose hand-ins',
    scratch('d.json', handIn('D', { as3: 'localStorage.clear();' })),
  );
  await page.getByText('3 hand-ins marked').waitFor();
  const [hardest, next] = await page.locator('.difficulty tbody tr').allInnerTexts();
  expect(hardest).toMatch(/^11\. .*2 failed, 1 unanswered\s+2 × no$/s);
  expect(next).toMatch(/^10\. .*1 failed, 2 passed/s);
  await page.getByRole('button', { name: /^D, 10\. .*: failed$/ }).click();
  await page.locator('.verdict', { hasText: 'localStorage is not defined' }).waitFor();
  expect(await page.getByRole('group', { name: 'The answer' }).innerText()).toBe(
    'localStorage.clear();',
  );
  expect(await page.getByRole('rowheader', { name: '<b>学生甲' }).count()).toBe(1);
  expect(await page.locator('.marks .total').first().innerText()).toBe('1 out of 22');
  expect(await page.locator('.marks thead th').allInnerTexts()).toEqual(
    expect.arrayContaining(['1. Frames count from 1', 'Capstone 2. The score']),
  );
  expect(await axeViolations(page)).toEqual([]);

  expect(rowsOf(readFileSync(await download(page, 'Save the marks as CSV'), 'utf8'))).toMatchObject(
    [
      { name: '<b>学生甲', file: 'class/a.json', frames: '', as3: '1', browser: '0', total: '1' },
      { name: "'=B1", file: 'class/late/b.json', as3: '1', browser: '0', total: '1' },
      { name: 'D', file: 'd.json', as3: '0', browser: '', total: '0' },
    ],
  );
  expect(await storage(page)).toEqual(before);
  await press(page, 'Clear');
  expect(await page.locator('.marks, .remarks li').count()).toBe(0);
});

test('a fault of the site stops the marking, and fails nobody', async () => {
  const page = await site.open('learn.html#mark');
  await page.route('**/lesson-worker.js', (route) => route.abort());
  await choose(page, 'Choose hand-ins', scratch('e.json', handIn('E', { as3: SOLUTION })));
  await page.getByText('The marking stopped.').waitFor();
  await page.unrouteAll();
  await press(page, 'Try again');
  await page.getByRole('button', { name: /^E, .*: passed$/ }).waitFor();
  expect(site.console.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});
