import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { DIST, type useSite } from './site';

type Site = ReturnType<typeof useSite>;

/** Somebody's own page, with the package's exports in `window.nine`. */
export async function openHostPage(
  site: Site,
  body: string,
  options: Parameters<Site['open']>[1] = {},
) {
  const [library] = buildSync({
    stdin: {
      contents: `export * from './index.mjs'; export * from './features/index.mjs';
        export { actionScriptMovie } from './actionscript/index.mjs';`,
      resolveDir: `${DIST}/lib`,
    },
    bundle: true,
    globalName: 'nine',
    write: false,
    logLevel: 'error',
  }).outputFiles;
  const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><body style="margin:0">${body}<script src="nine.js"></script>`;
  const prepare = async (page: Page) => {
    await page.route('**/host.html', (route) =>
      route.fulfill({ contentType: 'text/html', body: html }),
    );
    await page.route('**/nine.js', (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: `${library.text}; (${defineButtonMovie})()`,
      }),
    );
    await options.prepare?.(page);
  };
  return site.open('host.html', { ...options, prepare });
}

/**
 * Runs in the page. `playButtonMovie(options)` plays a 200 by 100 movie in `#host`. Its left half is
 * a red button that notes its events in `window.heard`, and starts the sound "click" when pressed.
 */
function defineButtonMovie() {
  const { Movie, Player, rect, shape, stillClip } = window['nine'];
  const heard: string[] = (window['heard'] = []);
  const art = [shape(rect(0, 0, 100, 100), '#ff0000')];
  const symbol = { kind: 'button', name: 'red', up: art, over: art, down: art, hit: art };
  const events = ['press', 'release', 'releaseOutside', 'dragOut'];
  const on = Object.fromEntries(events.map((event) => [event, event]));
  const note = (event) => (clip) => {
    heard.push(event);
    if (event === 'press') clip.movie.startSound('click');
  };
  const scripts = Object.fromEntries(events.map((event) => [event, note(event)]));
  const root = stillClip('root', { place: [{ symbol, on }] });
  window['playButtonMovie'] = (options) => {
    const stage = { width: 200, height: 100, frameRate: 12, background: '#ffffff', root };
    const host = document.getElementById('host');
    window['player'] = new Player(host, new Movie({ ...stage, scripts }), options);
  };
}
