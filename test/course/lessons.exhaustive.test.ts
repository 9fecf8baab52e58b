import type { Page } from 'playwright-core';
import {
  FAILS_THEN_PASSES,
  FLASH,
  LESSON_IDS,
  OBVIOUS,
  RIGHT,
  farApart,
  goTo,
  lessonFile,
  pictures,
  traces,
  verdicts,
} from '../support/lessons';
import { axeViolations, useSite } from '../support/site';

const site = useSite();
/** What each original traces, step by step. */
const ACTIONSCRIPT_3 = {
  division: ['a cell at y 20', 'a cell at y 20', 'a cell at y 20'],
  listener: ['player 1 plays', 'player 2 plays', 'player 1 plays', 'player 2 plays'],
  construction: ['radius 24'],
};
const THREE_WAY = LESSON_IDS.filter(
  (id) => !['as3', 'browser'].includes(id) && !(id in ACTIONSCRIPT_3),
);

/** Code that a class could not read on a projector. */
function smallCode(page: Page) {
  return page
    .locator('pre, code, samp, .cm-content')
    .evaluateAll((elements) =>
      elements
        .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 14)
        .map((element) => element.textContent),
    );
}

// One page for all, so that Ruffle starts once. Each comparison carries its lesson's name.
test('in each three-way lesson the port is as Flash, the obvious one is not, and the exercise is fair', async () => {
  expect(THREE_WAY.length).toBeGreaterThanOrEqual(8);
  const page = await site.open('learn.html', { viewport: { width: 1280, height: 720 } });
  for (const id of THREE_WAY) {
    await goTo(page, id);
    const sides = await traces(page);
    expect(sides[FLASH].length).toBeGreaterThan(1);
    expect({ [id]: sides[RIGHT] }).toEqual({ [id]: sides[FLASH] });
    expect({ [id]: sides[OBVIOUS] }).not.toEqual({ [id]: sides[FLASH] });
    expect(await page.locator('.demo .first').count()).toBe(1);

    expect({ [id]: await smallCode(page) }).toEqual({ [id]: [] });
    await page.getByRole('slider').press('End');
    const [flash, , port] = await pictures(page);
    expect({ [id]: farApart(flash, port) }).toEqual({ [id]: 0 });

    const files = ['original.as', 'obvious.js', 'port.js'].map((n) => lessonFile(id, n).trimEnd());
    expect(await page.locator('.demo .code').allTextContents()).toEqual(files);
    expect({ [id]: await verdicts(page) }).toEqual({ [id]: FAILS_THEN_PASSES });
    expect(Object.keys(await traces(page, '.exercise'))).toEqual([FLASH, 'Yours']);
  }
}, 600_000);

test('the hour on ActionScript 3 shows the three forms, and its lessons are fair', async () => {
  const page = await site.open('learn.html#three-forms');
  for (const name of ['ActionScript 3', 'The import', 'The port by hand']) {
    const code = await page.getByRole('region', { name, exact: true }).innerText();
    expect(code).toMatch(/class TicTacToe extends[^]*onCellClick/);
  }
  expect(await axeViolations(page)).toEqual([]);
  for (const [id, expected] of Object.entries(ACTIONSCRIPT_3)) {
    await goTo(page, id);
    const sides = await traces(page);
    expect(sides[RIGHT].filter((line) => line !== 'nothing')).toEqual(expected);
    expect(sides[OBVIOUS]).not.toEqual(sides[RIGHT]);
    expect({ [id]: await verdicts(page) }).toEqual({ [id]: FAILS_THEN_PASSES });
  }
});
