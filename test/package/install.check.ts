// `npm run test:package`: installs the package as a user would, so it needs the npm registry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json';
import { useScratch } from '../support/cli';
import { handIn, rowsOf } from '../support/hand-ins';
import { lessonFile } from '../support/lessons';
import { ROOT, runIn } from '../support/packed';
import { scriptsSwf } from '../support/ruffle';
import { useSite } from '../support/site';

const INSTALL_TIMEOUT = 1_200_000;
const site = useSite();
const scratch = useScratch();

let tarball: { filename: string; files: { path: string }[] };
beforeAll(() => {
  // The build's own output would come before the JSON.
  const quiet = '--foreground-scripts=false';
  [tarball] = JSON.parse(
    runIn(ROOT, 'npm', 'pack', '--json', quiet, '--pack-destination', scratch('.')),
  );
}, INSTALL_TIMEOUT);

test('the tarball holds the built command, library, tools, site and manual, and nothing else', () => {
  const isNeeded =
    /^(package\.json|(README|CHANGELOG)\.md|LICENSE|docs\/.*|dist\/(cli|lib|site|tools)\/.*)$/;
  const paths = tarball.files.map((file) => file.path);
  expect(
    paths.filter((file) => !isNeeded.test(file) || /^dist.*(\.map|(?<!\.d)\.ts)$/.test(file)),
  ).toEqual([]);
  expect(paths).toEqual(
    expect.arrayContaining([manifest.bin['nine-stones'], manifest.types, 'docs/library.md']),
  );
  expect(paths.filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
});

describe.each([
  ['the tarball', () => scratch(tarball.filename)],
  [
    'a git URL',
    () => `git+${pathToFileURL(ROOT)}#${runIn(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
  ],
])('installed from %s', (name, source) => {
  const folder = scratch(name.replaceAll(' ', '-'));
  const npx = (...args) => runIn(folder, 'npx', '--no', '--', ...args);

  beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(`${folder}/package.json`, '{}');
    const tools = ['typescript', 'ts-loader', 'webpack', 'webpack-cli'];
    runIn(
      folder,
      'npm',
      'install',
      source(),
      ...tools.map((tool) => `${tool}@${manifest.devDependencies[tool]}`),
    );
  }, INSTALL_TIMEOUT);

  test('it serves the site', async () => {
    const server = spawn(`${folder}/node_modules/.bin/nine-stones`, ['--port', '0']);
    try {
      const [line] = await once(server.stdout, 'data');
      const page = await site.open(/http:\S+/.exec(`${line}`)![0]);
      await page.getByRole('button', { name: 'Start' }).press('Enter');
      expect(await page.getByRole('gridcell').count()).toBe(225);
    } finally {
      server.kill();
    }
  });

  test(
    'the commands of the game work',
    () => {
      const games = `${ROOT}/test/recordings/games-swf6.json`;
      expect(JSON.parse(npx('nine-stones', 'replay', games))).toHaveLength(80);
      writeFileSync(`${folder}/opening.json`, '[{"beetle":[7,7],"stones":[],"step":0}]');
      expect(JSON.parse(npx('nine-stones', 'solve', 'opening.json'))[0].odds).toBeCloseTo(
        4783 / 5184,
        9,
      );
      npx('nine-stones', 'publish', 'game.swf');
      expect(readFileSync(`${folder}/game.swf`, 'latin1').slice(1, 4)).toBe('WS\x06');
      expect(npx('nine-stones', 'compare', '--games', '1', '--seed', '1')).toMatch(
        /no difference/i,
      );
      expect(npx('nine-stones', 'conform', '--movies', '5', '--seed', '1')).toMatch(
        /no difference/i,
      );
    },
    INSTALL_TIMEOUT,
  );

  test(
    'a movie is imported, run and verified, and a hand-in is marked',
    () => {
      writeFileSync(`${folder}/tiny.swf`, scriptsSwf(['trace(6 * 7);']));
      npx('nine-stones', 'import', 'tiny.swf', 'port');
      expect(npx('nine-stones', 'run', 'port', '--frames', '1')).toBe('42\n');
      expect(npx('nine-stones', 'verify', 'tiny.swf', 'port', '--frames', '2')).toMatch(
        /no difference/i,
      );

      mkdirSync(`${folder}/class`);
      const answers = { frames: lessonFile('frames', 'solution.js'), as3: '' };
      writeFileSync(`${folder}/class/a.json`, handIn('A', answers));
      expect(rowsOf(npx('nine-stones', 'mark', 'class'))).toMatchObject([
        { name: 'A', frames: '1', as3: '0', total: '1' },
      ]);
    },
    INSTALL_TIMEOUT,
  );

  test(
    'a TypeScript program plays a movie of its own, under webpack and in Node',
    async () => {
      const files = {
        'tsconfig.json': JSON.stringify({
          files: ['main.ts'],
          compilerOptions: {
            strict: true,
            target: 'ES2022',
            module: 'ESNext',
            moduleResolution: 'Bundler',
          },
        }),
        'webpack.config.js': `module.exports = { mode: 'development', entry: './main.ts',
        module: { rules: [{ test: /\\.ts$/, loader: 'ts-loader' }] } };`,
        'index.html':
          '<!doctype html><div style="width:200px"></div><script src="dist/main.js"></script>',
        'main.ts': `import { type ClipSymbol, Movie, Player, rect, shape } from 'nine-stones';
        const keyframes = [{ frame: 3, draw: [shape(rect(0, 0, 9, 9), '#ff0000')], script: 'done' }];
        const root: ClipSymbol = { kind: 'clip', name: 'mine', frames: 3, layers: [{ name: 'a', keyframes }] };
        const movie = new Movie({ width: 9, height: 9, frameRate: 12, background: '#ffffff', root,
          scripts: { done: (clip) => clip.stop() } });
        new Player(document.querySelector('div')!, movie);
        // @ts-expect-error The types are real ones, not \`any\`.
        movie.root._nonsense;`,
      };
      for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
      npx('tsc', '--noEmit');
      npx('webpack');
      const page = await site.open(pathToFileURL(`${folder}/index.html`).href);
      await page.waitForFunction(() => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
        copy.drawImage(document.querySelector('canvas')!, -99, -99);
        return copy.getImageData(0, 0, 1, 1).data.join() === '255,0,0,255';
      });

      const program = `import { Movie, stillClip } from 'nine-stones';
      console.log(new Movie({ width: 1, height: 1, frameRate: 1, root: stillClip('a', {}) }).root._currentframe);`;
      expect(runIn(folder, process.execPath, '--input-type=module', '-e', program).trim()).toMatch(
        /^\W*1\W*$/,
      );
    },
    INSTALL_TIMEOUT,
  );
});
