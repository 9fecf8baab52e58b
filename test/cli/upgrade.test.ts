import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import manifest from '../../package.json';
import { filesIn, oldProject } from '../package/old-projects';
import { COMMAND, nineStones, useScratch } from '../support/cli';
import { DIST } from '../support/site';

const scratch = useScratch();
const SWF = `${oldProject('arcade')}.swf`;

function projectWithRuntime(name: string) {
  cpSync(oldProject('arcade'), scratch(name), { recursive: true });
  cpSync(`${DIST}/lib`, scratch(`${name}/vendor/nine-stones`), { recursive: true });
  return scratch(name);
}

test('verify refuses another runtime, and upgrade replaces that alone, and keeps it', () => {
  const folder = projectWithRuntime('patched');
  appendFileSync(`${folder}/vendor/nine-stones/index.mjs`, 'throw new Error("mine");');
  scratch('patched/vendor/nine-stones/gone.js', '');
  scratch('patched/vendor/theirs.js', 'kept');
  expect(nineStones(['verify', SWF, folder])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/vendor\/nine-stones is not this release's.*nine-stones upgrade/),
  });

  const { status, stdout } = nineStones(['upgrade', folder]);
  expect(status).toBe(0);
  expect(filesIn(`${folder}/vendor/nine-stones`)).toEqual(filesIn(`${DIST}/lib`));
  const own = [...filesIn(folder)].filter(
    ([file]) => !/^(vendor\/nine-stones|.cache)\//.test(file),
  );
  expect(new Map(own)).toEqual(filesIn(oldProject('arcade')).set('vendor/theirs.js', 'kept'));
  const kept = /kept in (.*)\.\n/.exec(stdout)![1];
  expect(readFileSync(`${kept}/index.mjs`, 'utf8')).toContain('"mine"');
});

test('a clone with CRLF has the same runtime, and is told where the command now is', () => {
  const folder = projectWithRuntime('clone');
  const file = `${folder}/vendor/nine-stones/index.js`;
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('\n', '\r\n'));
  expect(nineStones(['upgrade', folder]).stdout).toContain(`${manifest.version} already`);
  expect(JSON.parse(readFileSync(`${folder}/.cache/origin.json`, 'utf8')).command).toBe(COMMAND);
});

test('verify refuses a stale copy that was installed in place of a link', () => {
  const folder = projectWithRuntime('stale');
  cpSync(`${DIST}/lib/package.json`, `${folder}/node_modules/nine-stones/package.json`);
  expect(nineStones(['verify', SWF, folder]).stderr).toMatch(/node_modules\/nine-stones is not/);
});

test('upgrade refuses a later runtime, and a folder that is no project', () => {
  const folder = projectWithRuntime('later');
  scratch('later/vendor/nine-stones/package.json', '{ "version": "10.0.0" }');
  expect([nineStones(['upgrade', folder]), nineStones(['upgrade', scratch('.')])]).toMatchObject([
    { status: 2, stderr: expect.stringContaining('has runtime 10.0.0') },
    { status: 2, stderr: expect.stringContaining('is not an imported project') },
  ]);
});
