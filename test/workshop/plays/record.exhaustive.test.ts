// The page of `npm start`, bundled and served with our own tools in place of webpack's server.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { esbuildPlugin } from '../../../src/workshop/build/esbuild';
import { withTools } from '../../../src/workshop/build/server';
import { unpacked } from '../../../src/workshop/testing/result';
import { nineStones, useScratch } from '../../support/cli';
import { useSite } from '../../support/site';
import { linkPackages } from '../../support/workspace';
import { gameSwf } from './game';

const site = useSite();
const scratch = useScratch();
const project = scratch('game');
const server = createServer();
let address: string;

beforeAll(async () => {
  nineStones(['import', scratch('game.swf', gameSwf(5)), project]);
  linkPackages(project);
  const { outputFiles } = await build({
    entryPoints: [`${project}/src/index.ts`],
    ...{ bundle: true, write: false, logLevel: 'error', plugins: [esbuildPlugin()] },
  });
  const page = `${readFileSync(`${project}/src/index.html`, 'utf8')}<script src="main.js"></script>`;
  const [tools] = withTools(project)([]) as ((...given) => void)[];
  server.on('request', (request, response) =>
    tools(request, response, () => response.end(request.url === '/' ? page : outputFiles[0].text)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
});

afterAll(() => void server.close().closeAllConnections());

test('what is recorded in the page does the same in a test, dice and all', async () => {
  const page = await site.open(address, { viewport: { width: 700, height: 500 } });
  const traced = (text: string) =>
    page.waitForEvent('console', (line) => line.text().includes(text));
  if (site.console.length === 0) await traced('Menu');
  await Promise.all([traced('Menu'), page.getByRole('button', { name: 'Record' }).click()]);
  const box = (await page.locator('canvas').boundingBox())!;
  const scale = box.width / 280;
  await Promise.all([
    traced('The coin is at'),
    page.mouse.click(box.x + 200 * scale, box.y + 130 * scale),
  ]);
  await Promise.all([traced('Level 2'), page.keyboard.down('ArrowRight')]);
  await page.getByRole('button', { name: 'Stop' }).click();
  const lines = site.console.slice(-3).map((line) => `traces "${line.replace('log: ', '')}"`);
  await page.getByLabel("The play's name").pressSequentially('first level');
  await page.keyboard.press('Enter');
  await page.getByText('Saved test/plays/first-level.json').waitFor();
  await page.close();
  site.console.splice(0);

  expect(readFileSync(`${project}/test/plays/first-level.json`, 'utf8')).toContain(
    '"on":"_root.play"',
  );
  execFileSync(process.execPath, ['test/plays.js', 'first-level'], { cwd: project });
  const { frames } = unpacked(readFileSync(`${project}/test/accepted/first-level.br`));
  expect(frames.flatMap(({ events }) => events)).toEqual(lines);
});

test('the server saves only a play, under a plain name, and over no other', async () => {
  const play = '{"format": "nine-stones play", "version": 1, "steps": []}';
  const post = async (name: string, body = play, type = 'application/json') => {
    const options = { method: 'POST', body, headers: { 'Content-Type': type } };
    return (await fetch(`${address}nine-stones/plays?name=${name}`, options)).text();
  };
  expect(await post('../away')).toMatch(/a name of letters/);
  expect(await post('other', '{}')).toMatch(/no "format"/);
  expect(await post('other', play, 'text/plain')).toMatch(/as JSON/);
  expect(existsSync(`${project}/test/plays/other.json`)).toBe(false);
  expect(await post('mine')).toBe('test/plays/mine.json');
  expect(await post('mine')).toMatch(/already/);
});
