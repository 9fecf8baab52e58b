// `npm run test:package`: follows docs/taking-over.md from top to bottom, so it needs the npm registry.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import type { Page } from 'playwright-core';
import { COMMAND, useScratch } from '../support/cli';
import { ROOT } from '../support/packed';
import { useSite } from '../support/site';
import { trueType } from '../workshop/words/true-type';

const INSTALL_TIMEOUT = 1_200_000;
const guide = readFileSync(`${ROOT}/docs/taking-over.md`, 'utf8');
const site = useSite();
const scratch = useScratch();
const project = scratch('fireflies');

function shell(script: string, cwd = project) {
  const commands = script.replaceAll('npx nine-stones', `"${process.execPath}" "${COMMAND}"`);
  const { status, stdout, stderr } = spawnSync('sh', ['-ec', commands], { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

const unread = new Set(guide.split(/^## /m));

/** Makes the edits of the section that starts so, and gives its commands and the lines that it quotes. */
function follow(heading: string) {
  const section = [...unread].find((text) => text.startsWith(heading));
  unread.delete(section);
  const [commands, quoted] = [[], []];
  for (const [, kind, file, text] of section.matchAll(
    /^```(\w+)(?: file=(\S+))?\n([^]*?)^```$/gm,
  )) {
    if (file) writeFileSync(`${project}/${file}`, text);
    else if (kind === 'diff') text.split(/^--- /m).slice(1).forEach(patch);
    else if (kind === 'sh') commands.push(text);
    else quoted.push(...text.trimEnd().split('\n'));
  }
  return { commands: commands.join(''), quoted };
}

function patch(hunk: string) {
  const [file, ...lines] = hunk.trimEnd().split('\n');
  const [before, after] = ['+', '-'].map((other) =>
    lines.flatMap((line) => (line.startsWith(other) ? [] : [line.slice(1)])).join('\n'),
  );
  const pieces = readFileSync(`${project}/${file}`, 'utf8').split(before);
  expect({ file, before, places: pieces.length - 1 }).toEqual({ file, before, places: 1 });
  writeFileSync(`${project}/${file}`, pieces.join(after));
}

function expectRun(script: string, status: number, lines: string[] = []) {
  const run = shell(script);
  for (const line of lines) expect(run.output).toContain(line);
  expect(run).toMatchObject({ status });
  return run.output;
}

/** The colour at a point of the stage. */
const colorAt = (page: Page, x: number, y: number) =>
  page.evaluate(
    ([x, y]) => {
      const copy = new OffscreenCanvas(240, 160).getContext('2d', { willReadFrequently: true });
      copy.drawImage(document.querySelector('main canvas') as HTMLCanvasElement, 0, 0, 240, 160);
      const pixel = [...copy.getImageData(x, y, 1, 1).data.slice(0, 3)];
      return `#${pixel.map((one) => one.toString(16).padStart(2, '0')).join('')}`;
    },
    [x, y],
  );

async function waitForColor(page: Page, x: number, y: number, color: string) {
  await page.locator('main canvas').waitFor();
  while ((await colorAt(page, x, y)) !== color) await page.waitForTimeout(50);
}

beforeAll(() => {
  mkdirSync(scratch('clone'));
  expect(shell(follow('# Taking over').commands, scratch('clone'))).toMatchObject({ status: 0 });
  // Code that a test evaluates in a page is let off its policy, so this is in the project's own.
  const attempt = `try { Function('return 1'); } catch (error) { Reflect.set(globalThis, 'refusal', String(error)); }`;
  appendFileSync(`${project}/src/port.ts`, attempt);
}, INSTALL_TIMEOUT);

test("the project's README leads to the guide", () => {
  const [, link] = /\[Taking over a port\]\((.+?)\)/.exec(
    readFileSync(`${project}/README.md`, 'utf8'),
  );
  expect(readFileSync(`${project}/${link}`, 'utf8')).toBe(guide);
});

test('the first run finds plays', () => {
  const { commands, quoted } = follow('Record what');
  expectRun(commands, 0, quoted);
});

test('npm start plays to the title, and has the inspector, with the scripts as they are on disk, and the symbols', async () => {
  const server = spawn('npm', ['start'], { cwd: project, detached: true });
  try {
    let address;
    while (!address)
      address = /http:\/\/localhost:\d+/.exec(`${await once(server.stderr, 'data')}`)?.[0];
    const page = await site.open(address);
    await waitForColor(page, 97, 88, '#fbe3a8');
    expect(await page.evaluate(() => window['refusal'])).toMatch(/^EvalError/);
    await page.getByRole('button', { name: 'Inspect' }).click();
    await page.getByRole('tab', { name: 'Actions' }).click();
    await page.getByRole('tabpanel').getByRole('button', { name: 'Script mainFrame47' }).click();
    expect(await page.getByRole('dialog').innerText()).toMatch(
      /\boil = 100;[^]*_root\.oil = 100;[^]*function touchesBeetle/,
    );
    await page.reload();
    await page.getByRole('tab', { name: 'Actions' }).waitFor();
    await page.goto(
      new URL(await page.getByRole('link', { name: 'Symbols' }).getAttribute('href'), address).href,
    );
    await page.getByText('symbols/art/shape36.svg').first().waitFor();
    await page.close();
  } finally {
    process.kill(-server.pid!);
  }
});

test('npm test says that the intro is cut, and no more', () => {
  const { commands, quoted } = follow('Cut the sponsor');
  expectRun('npm test', 1, quoted);
  expectRun(commands, 0);
});

test('new art fails npm test', () => {
  follow('Change the art');
  const data = Uint8Array.from({ length: 90 * 70 * 3 }, (_, at) => [0, 0, 255][at % 3]);
  writeFileSync(
    `${project}/assets/bitmap17.png`,
    encode({ width: 90, height: 70, data, channels: 3 }),
  );
  expectRun('npm test', 1, ['`shape18` has changed', '`shape36` has changed', '`_root` is drawn']);
});

test('missing letters are reported until there is a font', () => {
  const { quoted } = follow('Translate the words');
  expectRun('npm run accept', 0, quoted);
  writeFileSync(`${project}/fonts/Capitals.ttf`, trueType('Blocks', 'UŻYJ STRZAŁEK'));
  expect(expectRun('npm run accept', 0)).not.toContain('lacks');
});

test('verify finds the changes, until they are listed', () => {
  follow('Put it in');
  follow('Make it playable');
  expectRun('npm run verify', 1);
  const { commands, quoted } = follow('Check it against');
  expectRun(commands, 0, quoted);
});

test('npm test names the value and the script of a changed rule', () => {
  expectRun('npm test', 1, follow('Change a rule').quoted);
});

test("the built site has every change, plays by touch in the client's page, and has no tools", async () => {
  expectRun(`${follow('Ship it').commands}npm test`, 0);
  expect([...unread]).toEqual([]);
  for (const file of readdirSync(`${project}/dist`).filter((name) => name.endsWith('.js')))
    expect(readFileSync(`${project}/dist/${file}`, 'utf8')).not.toContain('Development tools');

  expect(readFileSync(`${project}/dist/licences.txt`, 'utf8')).toMatch(
    /^nine-stones\n\nMIT[^]*easeljs/,
  );

  const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
  const page = await site.open(pathToFileURL(`${project}/dist/index.html`).href, phone);
  await waitForColor(page, 220, 140, '#ff00cc');
  expect(await page.evaluate(() => window['refusal'])).toMatch(/^EvalError/);
  await waitForColor(page, 38, 150, '#0000ff');
  expect(await colorAt(page, 43, 150)).not.toBe('#0000ff');

  const start = page.getByRole('button', { name: 'Start' });
  const [button, arrows] = await Promise.all([
    start.boundingBox(),
    page.getByLabel('Directions').boundingBox(),
  ]);
  expect(button.x).toBeLessThan(arrows.x);
  await start.tap();
  await waitForColor(page, 27, 10, '#35d0ff');
  const said = page.locator('output').filter({ hasText: 'gameOver' });
  expect(await said.textContent()).toMatch(/^Ada: \d+\. gameOver\. $/);
});
