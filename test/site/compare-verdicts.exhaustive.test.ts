import type { Page } from 'playwright-core';
import { beetleSwf } from '../../src/game/compare/beetle-swf';
import { actionScript } from '../../stage/beetle/actionscript';
import { pointOf, press, runListing, values, verdictIs } from '../support/compare-page';
import { useSite } from '../support/site';

const site = useSite();

async function open(options = {}) {
  const page = await site.open('compare.html?seed=5', options);
  await verdictIs(page, 'Press Start');
  return page;
}

const editor = (page: Page) => page.getByRole('textbox', { name: 'Move script' });
const textOf = (page: Page, id: string) => page.locator(`#${id}`).textContent();

test.each([1, 1.25])('at pixel ratio %p, both boards get the same point', async (ratio) => {
  const page = await open({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: ratio });
  await press(page, 'Pause');
  await press(page, 'Start');
  await page.mouse.click(276, 341);
  await verdictIs(page, 'Both sides agree');

  // Across the rim of a round button: the hand cursor shows whether each side takes it for a hit.
  const [[x, y], [nextX]] = [
    await pointOf(page, 'port', [2, 2]),
    await pointOf(page, 'port', [3, 2]),
  ];
  const hands = await page.evaluate(
    ([x, y, pixel]) => {
      const port = document.querySelector<HTMLElement>('#port canvas')!;
      const player = document.querySelector('iframe')!.contentDocument!.body.lastElementChild!;
      const ruffle = player.shadowRoot!.querySelector('canvas')!;
      return Array.from({ length: 120 }, (_, turn) => {
        const radius = pixel * (9.2 + turn / 200);
        const [clientX, clientY] = [x + radius * Math.cos(turn), y + radius * Math.sin(turn)];
        port.dispatchEvent(
          new PointerEvent('pointermove', { clientX, clientY, isPrimary: true, bubbles: true }),
        );
        document.getElementById('step')!.click();
        return [port, ruffle].map(({ style }) => style.cursor === 'pointer').join();
      });
    },
    [x, y, (nextX - x) / 20],
  );
  expect(new Set(hands)).toEqual(new Set(['true,true', 'false,false']));
});

test('no verdict outlives an edit, and no failure stays over the next', async () => {
  const page = await open();
  await press(page, 'Start');
  await verdictIs(page, 'Both sides agree');
  await editor(page).press('x');
  await verdictIs(page, 'not the text in the editor');
  expect(await page.locator('#verdict').getAttribute('class')).toBe('');
  await editor(page).press('Backspace');
  await verdictIs(page, 'Both sides agree');

  await runListing(page, actionScript.beetleMove.replace('dy * 20', 'dy * 21'));
  await press(page, 'Check everything');
  await page.getByText('A difference between').waitFor();
  await editor(page).press('x');
  expect([await textOf(page, 'check-status'), await textOf(page, 'check-details')]).toEqual([
    '',
    '',
  ]);

  await runListing(page, 'function f() { f(); } _root.a = f();');
  await verdictIs(page, 'the beetle is on H8');
  await page.getByRole('gridcell', { name: 'A1', exact: true }).press('Enter');
  await verdictIs(page, 'too deeply');
  await page.getByRole('radio', { name: 'SWF 7' }).check();
  await verdictIs(page, 'the beetle is on H8');
  expect(await textOf(page, 'listing-status')).not.toContain('too deeply');
  await page.getByRole('gridcell', { name: 'A1', exact: true }).press('Enter');
  await verdictIs(page, 'too deeply');
  await runListing(page, '_root.a = 1;\n_root.b = ;');
  expect(await textOf(page, 'verdict')).not.toContain('too deeply');
});

test('a demonstration that the visitor clicks into announces no result', async () => {
  const page = await open();
  // It is paused as it begins, or on a slow machine it could end before the click.
  await page.locator('#story').evaluate((story) => {
    new MutationObserver((_, observer) => {
      if (!story.textContent!.includes('dead end')) return;
      observer.disconnect();
      document.getElementById('pause')!.click();
    }).observe(story, { childList: true });
  });
  await press(page, 'Show the Long-- slip');
  await page.getByText('three stones make a dead end').waitFor();
  await page.mouse.click(...(await pointOf(page, 'port', [0, 0])));
  await page.getByText('You took over').waitFor();
  expect(await textOf(page, 'values')).toContain('ti is yyy × 15 + xxx');

  await page.goto(site.url('ruffle-frame.html'));
  await page.goBack();
  await verdictIs(page, 'Press Start');
  const checked = await page.locator('#version :checked').getAttribute('id');
  expect(await textOf(page, 'ruffle-caption')).toContain(`SWF ${checked!.at(-1)}`);
  expect(await values(page, '_root frame')).toEqual(['1', '1']);
});

test('a SWF is not opened as a listing, and Restore can be undone, after a reload too', async () => {
  const page = await open();
  const mine = '_root.mine = 1;';
  await runListing(page, mine);
  const buffer = Buffer.from(beetleSwf({ swf: 6 }));
  await page.setInputFiles('#file', { name: 'game.swf', mimeType: '', buffer });
  await page.getByText(/game.swf was not opened: .*SWF/).waitFor();
  expect(await editor(page).innerText()).toBe(mine);

  await press(page, 'Restore the reconstruction');
  await press(page, 'Restore the reconstruction');
  await page.reload();
  await press(page, 'Bring back my listing');
  expect(await editor(page).innerText()).toBe(mine);
  expect(await page.locator('#bring-back').isHidden()).toBe(true);
});

test('no Restore costs a kept listing, one that an earlier release kept included', async () => {
  const page = await open();
  await page.evaluate(() =>
    localStorage.setItem('nine-stones:listing-replaced', '{"version":1,"data":"_root.a = 1;"}'),
  );
  await editor(page).press('ControlOrMeta+a');
  await editor(page).press('Delete');
  await press(page, 'Restore the reconstruction');
  await runListing(page, '_root.b = 2;');
  await press(page, 'Restore the reconstruction');
  const broughtBack: string[] = [];
  for (let presses = 0; presses < 3; presses++) {
    await press(page, 'Bring back my listing');
    broughtBack.push(await editor(page).innerText());
  }
  expect(broughtBack).toEqual(['_root.b = 2;', '_root.a = 1;', '_root.b = 2;']);
});

test('an article pasted after our script is what is checked, and its difference is put in words', async () => {
  const page = await open();
  await editor(page).press('ControlOrMeta+End');
  const script = actionScript.beetleMove.replace('dy * 20', 'dy * 21');
  await editor(page).evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `FREE COPY\nWe made a game about a beetle.\n${script}`);
  await press(page, 'Check everything');
  expect(await textOf(page, 'remarks')).toContain('Line 1 our reconstruction is left out');
  await page.getByText('A difference between').waitFor();
  expect(await textOf(page, 'check-status')).toContain(
    'gui._y (beetle’s y) is 160 in the port, but 159 in the ActionScript.',
  );
});
