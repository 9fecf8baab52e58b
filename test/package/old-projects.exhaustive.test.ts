// With our tools in place of an install: project.check.ts is the one that needs a registry.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { nineStones, useScratch } from '../support/cli';
import { ROOT, runIn } from '../support/packed';
import { useSite } from '../support/site';
import { oldProject } from './old-projects';

const site = useSite();
const scratch = useScratch();

test('after upgrade, a project of release 1.0.0 passes its test, builds, runs and verifies', async () => {
  const folder = scratch('cafe');
  const npm = (...args) => runIn(folder, 'npm', 'run', '--silent', ...args);
  cpSync(oldProject('cafe'), folder, { recursive: true });
  expect(nineStones(['upgrade', folder]).status).toBe(0);
  mkdirSync(`${folder}/node_modules`);
  symlinkSync(`${folder}/vendor/nine-stones`, `${folder}/node_modules/nine-stones`, 'junction');
  symlinkSync(`${ROOT}/node_modules`, scratch('node_modules'), 'junction');
  const recording = readFileSync(`${folder}/test/recording.txt`, 'utf8');
  const traces = recording.slice(0, recording.indexOf('_root at'));

  expect(npm('test')).toContain('pass 2');
  expect(nineStones(['run', folder])).toEqual({ status: 0, stdout: traces, stderr: '' });
  expect(npm('verify', '--', `${oldProject('cafe')}.swf`, '--frames', '20')).toMatch(
    /No difference .* 7 of 7 scripts/,
  );

  npm('build');
  const page = await site.open(pathToFileURL(`${folder}/dist/index.html`).href);
  while (!site.console.at(-1)?.includes('second')) await page.waitForEvent('console');
  expect(site.console.splice(0)).toEqual(traces.match(/.+/g)!.map((line) => `log: ${line}`));
});
