// `npm run test:package`: uses an imported project as its owner would, so it needs the npm registry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beetleSwf } from '../../src/game/compare/beetle-swf';
import { startButtonPoint } from '../../src/game/game';
import { nineStones, useScratch } from '../support/cli';
import { runIn } from '../support/packed';
import { useSite } from '../support/site';

const INSTALL_TIMEOUT = 1_200_000;
const site = useSite();
const scratch = useScratch();
const folder = scratch('beetle');
const npm = (...args) => runIn(folder, 'npm', ...args);

beforeAll(() => {
  nineStones(['import', scratch('beetle.swf', beetleSwf({ swf: 6 })), folder]);
  // Code that a test evaluates in a page is let off its policy, so this is in the movie's own.
  const attempt = `try { Function('return 1'); } catch (error) { Reflect.set(globalThis, 'refusal', String(error)); }`;
  appendFileSync(`${folder}/stage/main.scripts.ts`, attempt);
  npm('install');
}, INSTALL_TIMEOUT);

/** No string becomes code, and a press on Start changes the picture. */
async function expectToPlay(address: string) {
  const page = await site.open(address, { viewport: { width: 550, height: 400 } });
  expect(await page.evaluate(() => window['refusal'])).toMatch(/^EvalError/);
  const picture = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const before = await picture();
  await page.mouse.click(...startButtonPoint(false));
  while ((await picture()) === before) await page.waitForTimeout(50);
}

test('npm start plays the movie', async () => {
  const server = spawn('npm', ['start'], {
    cwd: folder,
    detached: true,
  });
  try {
    let address;
    while (!address)
      address = /http:\/\/localhost:\d+/.exec(`${await once(server.stderr, 'data')}`)?.[0];
    await expectToPlay(address);
  } finally {
    process.kill(-server.pid!);
  }
});

test('npm run build writes a site that plays from a disk', async () => {
  npm('run', 'build');
  await expectToPlay(pathToFileURL(`${folder}/dist/index.html`).href);
  expect(readFileSync(`${folder}/dist/licences.txt`, 'utf8')).toMatch(
    /^nine-stones\n\nMIT[^]*easeljs/,
  );
});

test('npm test passes, and fails once the movie does something else', () => {
  npm('test');
  const file = `${folder}/stage/main.ts`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/, script: '\w+'/, ''));
  expect(() => npm('test')).toThrow(/✗ explored-1/);
});
