import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { useScratch } from '../support/cli';
import { axeViolations, useSite } from '../support/site';
import { popTheBubbles, saveWalkthrough } from '../support/walkthrough';

const site = useSite();
const scratch = useScratch();
const ROOT = path.join(__dirname, '../..');

test('the files on the page build against the package that it offers, and the game plays to its end', async () => {
  const page = await site.open('learn.html#port-your-own');
  expect(await axeViolations(page)).toEqual([]);
  const commands = await saveWalkthrough(page, scratch);
  const folder = `${ROOT}/docs/walkthrough`;
  for (const name of readdirSync(folder).filter((file) => !file.endsWith('.as'))) {
    expect(readFileSync(scratch(name), 'utf8')).toBe(
      readFileSync(`${folder}/${name}`, 'utf8').trimEnd(),
    );
  }
  // test/package runs the commands themselves. Here the download is unpacked, and the tools are linked.
  const [tarball] = /\S+\.tgz/.exec(commands.join('\n'))!;
  mkdirSync(scratch('node_modules/nine-stones'), { recursive: true });
  const unpack = ['-xzf', tarball, '-C', 'node_modules/nine-stones', '--strip-components=1'];
  execFileSync('tar', unpack, { cwd: scratch('.') });
  symlinkSync(`${ROOT}/node_modules/@types`, scratch('node_modules/@types'), 'junction');
  symlinkSync(`${ROOT}/node_modules/ts-loader`, scratch('node_modules/ts-loader'), 'junction');
  const webpack = `${ROOT}/node_modules/webpack/bin/webpack.js`;
  execFileSync(process.execPath, [webpack, '--no-optimization-minimize'], { cwd: scratch('.') });

  await popTheBubbles(page, scratch('index.html'));
});
