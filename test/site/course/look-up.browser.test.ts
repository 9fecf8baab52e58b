import { LOOK_UP } from '../../../src/site/course/lessons/look-up';
import { LESSON_IDS, check, type } from '../../support/lessons';
import { axeViolations, useSite } from '../../support/site';

const site = useSite();
const entries = Object.values(LOOK_UP).flat();

test('the table can be searched, and links to lessons that exist', async () => {
  const page = await site.open('learn.html#look-up');
  expect(await axeViolations(page)).toEqual([]);
  const linked = entries.flatMap(({ lesson }) => lesson ?? []);
  expect(LESSON_IDS).toEqual(expect.arrayContaining(linked));

  await page.getByRole('searchbox').fill(' _ALPHA');
  expect(await page.locator('.look-up td:visible code').allInnerTexts()).toEqual([
    'mc._alpha = 50',
    'mc._alpha = 50',
    'mc.alpha = 0.5',
  ]);
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.getByRole('heading', { name: /Invisible buttons/ }).waitFor();
});

test('each line for CreateJS runs on it', async () => {
  const page = await site.open('learn.html#as3');
  // SoundJS needs a page, and the exercises have none.
  const lines = entries.flatMap(({ stock }) => stock ?? []).filter((line) => !/Sound/.test(line));
  await type(
    page,
    `export function mainFrame1() {
      const [lib, f, i, g] = [{ piece: createjs.Shape }, () => {}, 0, new createjs.Graphics()];
      const mc = this.addChild(new createjs.MovieClip());
      const { stage } = this;
      this.score = new createjs.Text();
      this.gui = this.addChild(new createjs.MovieClip());
      ${lines.map((line) => `{ ${line} }`).join('\n')}
      trace('all ran');
    }`,
  );
  expect(await check(page)).toMatch(/^Not yet/);
  expect(await page.locator('.own-trace').innerText()).toMatch(/all ran$/);
});
