import { goTo, press } from '../support/lessons';
import { useSite } from '../support/site';

const site = useSite();
const FILES = [
  'ruffle-frame.html',
  'ruffle-frame.js',
  'ruffle/ruffle.js',
  'ruffle/core.ruffle.*.js',
  'ruffle/*.wasm',
];

describe.each([
  ['fails', (route) => route.abort(), /^Ruffle could not be loaded/],
  ['stalls', () => undefined, /The download seems to have stalled/],
])('when the download %s', (_, answer, message) => {
  test.each(FILES)('at %s, the lesson says so, and a second try works', async (file) => {
    const page = await site.open('learn.html');
    await page.route(`**/${file}`, answer);
    await goTo(page, 'frames');
    await page.locator('.demo').getByText(message).waitFor();
    await page.route(`**/${file}`, (route) => route.continue());
    await press(page, 'Try again');
    await page.getByRole('columnheader', { name: 'Flash, in Ruffle' }).waitFor();
    expect(await page.getByText(message).count()).toBe(0);
    expect(site.console.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
  });
});
