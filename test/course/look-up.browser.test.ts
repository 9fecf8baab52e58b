import { LOOK_UP } from '../../src/course/look-up';
import { LESSON_IDS } from '../support/lessons';
import { axeViolations, useSite } from '../support/site';

const site = useSite();
const entries = LOOK_UP.flatMap(({ topics }) => Object.values(topics).flat());

test('the table can be searched, and links to lessons that exist', async () => {
  const page = await site.open('learn.html#look-up');
  expect(await axeViolations(page)).toEqual([]);
  const linked = entries.flatMap(({ lesson }) => lesson ?? []);
  expect(LESSON_IDS).toEqual(expect.arrayContaining(linked));

  await page.getByRole('button', { name: 'Built-in objects' }).click();
  expect(await page.locator('th:focus').innerText()).toBe('Built-in objects');

  await page.getByRole('searchbox').fill(' hero._ALPHA -= fade;');
  expect(await page.locator('.look-up td:visible code').allInnerTexts()).toEqual([
    'mc._alpha = 50',
    'mc._alpha = 50',
    'mc.alpha = 0.5',
  ]);
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.getByRole('heading', { name: /Invisible buttons/ }).waitFor();
  await page.goBack();
  await page.getByText('1 found').waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe(' hero._ALPHA -= fade;');

  for (const name of ['attachMovie', 'getURL', 'loadVariables']) {
    await page.getByRole('searchbox').fill(`what replaces ${name}()?`);
    expect(await page.locator('.look-up td:visible').first().innerText()).toMatch(name);
  }
});
