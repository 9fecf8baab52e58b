import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { useSite } from '../../support/site';

const site = useSite();

const [bundle] = buildSync({
  stdin: {
    resolveDir: __dirname,
    contents: `
      import { Movie, Player, rect, shape, stillClip } from '../../../src/runtime';
      import { actionScriptMovie, systemObjects } from '../../../src/runtime/actionscript';
      const symbol = stillClip('copy', { draw: [shape(rect(0, 0, 50, 50), '#ff0000')] });
      const place = [{ symbol, name: 'copy', on: { release: 'copy' }, onClipEvent: { load: 'load' } }];
      const scripts = {
        load: (_, { System, _root }) => (System.setClipboard('unasked'), (window.root = _root)),
        copy: (_, { System }) => System.setClipboard('level code'),
      };
      const stage = { width: 100, height: 100, frameRate: 12, background: '#ffffff', swfVersion: 8 };
      const root = stillClip('main', { place });
      window.movie = new Movie(actionScriptMovie({ ...stage, root, scripts, builtIns: [systemObjects] }));
      new Player(document.getElementById('host'), window.movie);`,
  },
  bundle: true,
  write: false,
}).outputFiles;

let page: Page;

beforeEach(async () => {
  const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <body style="margin:0"><div id="host" style="width:100px"></div>`;
  const prepare = async (opened: Page) => {
    await opened.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await opened.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  };
  page = await site.open('host.html', { prepare });
  await page.evaluate(() => navigator.clipboard.writeText('the user’s own'));
  await page.addScriptTag({ content: bundle.text });
});

test('System.setClipboard works after a click, and not unasked', async () => {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  expect(await clipboard()).toBe('the user’s own');
  await page.mouse.click(20, 20);
  expect(await clipboard()).toBe('level code');
});

test('_focusrect turns off the yellow rectangle, and a clip’s own turns it on', async () => {
  const ring = page.locator('#host [style*="rgb(255, 255, 0)"]');
  const change = (script: string) => page.evaluate(`movie.run(() => { ${script} })`);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  expect(await ring.count()).toBe(1);
  await change('root._focusrect = false');
  expect(await ring.count()).toBe(0);
  await change('root.copy._focusrect = true');
  expect(await ring.count()).toBe(1);
});
