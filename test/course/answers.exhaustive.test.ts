import type { Page } from 'playwright-core';
import { LESSON_IDS, check, farApart, goTo, pictures, type } from '../support/lessons';
import { useSite } from '../support/site';
import { ANSWERS } from './answers';

const site = useSite();

/** The answers that did not get such a verdict, with the one that they got. */
async function misjudged(page: Page, answers: Record<string, string>, expected: RegExp) {
  const found: string[] = [];
  for (const [name, code] of Object.entries(answers)) {
    await type(page, code);
    const verdict = await check(page);
    if (!expected.test(verdict)) found.push(`${name}: ${verdict}`);
  }
  return found;
}

/** The steps at which the passed answer on the page does not look like its reference. */
async function stepsUnlikeFlash(page: Page) {
  const slider = page.locator('.exercise').getByRole('slider');
  const found: string[] = [];
  for (let step = Number(await slider.getAttribute('max')); step >= 0; step--) {
    await slider.fill(`${step}`);
    const [flash, answer] = await pictures(page, '.exercise');
    if (farApart(flash, answer) > 0) found.push(`the picture at step ${step}`);
  }
  return found;
}

// One page for all, so that Ruffle starts once.
test('every wrong answer fails, and every right one passes and looks like Flash', async () => {
  const page = await site.open('learn.html');
  const faults = {};
  for (const id of LESSON_IDS) {
    const { wrong, right } = ANSWERS[id];
    expect(Object.keys(wrong).length).toBeGreaterThanOrEqual(5);
    expect(Object.keys(right).length).toBeGreaterThanOrEqual(3);
    await goTo(page, id);
    const found = [
      // Not for an error: each is meant to run, and to do the wrong thing.
      ...(await misjudged(page, wrong, /^Not yet\. /)),
      ...(await misjudged(page, right, /^Passed\. /)),
      ...(await stepsUnlikeFlash(page)),
    ];
    if (found.length > 0) faults[id] = found;
  }
  expect(faults).toEqual({});
}, 900_000);
