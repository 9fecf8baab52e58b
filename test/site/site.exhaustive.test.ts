import { cpSync } from 'node:fs';
import { type SiteServer, serveSite } from '../../src/cli/site-server';
import { useScratch } from '../support/cli';
import { DIST, axeViolations, useSite } from '../support/site';

const PAGES = ['Tic-tac-toe', 'Compare', 'Migrate', 'Learn', 'Play'];
const site = useSite();
const scratch = useScratch();
let host: SiteServer;

beforeAll(async () => {
  cpSync(`${DIST}/site`, scratch('some/sub path'), { recursive: true });
  host = await serveSite(scratch('.'), 0);
});
afterAll(() => host.close());

test.each([
  ['a phone', { width: 320, height: 568 }],
  ['a projector', { width: 1920, height: 1080 }],
])(
  'from a sub-path, every page fits %s, passes axe-core and asks for nothing outside',
  async (_, viewport) => {
    const base = `${host.url}some/sub%20path/`;
    const requests: string[] = [];
    const prepare = async (page) =>
      page.context().on('request', (request) => requests.push(request.url()));
    const page = await site.open(base, { viewport, prepare });
    for (const name of PAGES) {
      await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
      await page.locator('.site-header [aria-current=page]', { hasText: name }).waitFor();
      await page.waitForLoadState('networkidle');
      const rows = await page
        .locator('.site-header a')
        .evaluateAll(
          (links) => new Set(links.map((link) => link.getBoundingClientRect().top)).size,
        );
      expect([name, rows]).toEqual([name, 1]);
      expect([name, await axeViolations(page)]).toEqual([name, []]);
      expect([name, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        name,
        viewport.width,
      ]);
    }
    await page.getByRole('button', { name: 'Start' }).press('Enter');
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByText('Hint: ').waitFor();
    expect(requests).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(requests.filter((url) => !url.startsWith(base) && !/^(blob|data):/.test(url))).toEqual(
      [],
    );
  },
);

test('the site carries the licences of what it bundles', async () => {
  const licences = await (await fetch(site.url('licences.txt'))).text();
  for (const name of [
    'easeljs',
    'tweenjs',
    'soundjs',
    '@ruffle-rs/ruffle',
    'acorn',
    '@codemirror/view',
  ]) {
    expect(licences).toMatch(new RegExp(`^${name} [\\d.]+, .*\\n\\n.`, 'm'));
  }
});
