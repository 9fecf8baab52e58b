/** A project's tests. */
import type { Stage } from '../../runtime/symbols/symbol';
import { DATA_FOLDER, ORIGIN_FILE } from './layout';
import type { Files } from './symbol-files';

export function writeTestFiles(stage: Stage, files: Files, loads: boolean): void {
  files.set('test/verify.js', VERIFY_SCRIPT);
  files.set('test/bundle.js', BUNDLE_SCRIPT);
  files.set('test/movie.test.ts', movieTest(stage, loads));
}

const BUNDLE_SCRIPT = `const { build } = require('esbuild');
const { esbuildPlugin } = require('nine-stones/build');

const settings = { bundle: true, platform: 'node', sourcemap: true, logLevel: 'error', outdir: '.cache' };
build({ ...settings, entryPoints: ['test/movie.test.ts'], plugins: [esbuildPlugin()] }).catch(() => process.exit(1));
`;

/** For the test of a movie that loads. */
const TEST_FILES = `
/** The movie with all its files at hand, so that each arrives in the frame that asks for it. */
function withItsFiles(): Promise<MovieDefinition> {
  const paths = readdirSync('${DATA_FOLDER}', { recursive: true, encoding: 'utf8' });
  const files = paths
    .filter((path) => statSync(\`${DATA_FOLDER}\${path}\`).isFile())
    .map((path) => [path, () => readFileSync(\`${DATA_FOLDER}\${path}\`)]);
  return preloaded(withFiles(movie, Object.fromEntries(files)));
}
`;

const VERIFY_SCRIPT = `// npm run verify [-- [MOVIE.swf] [--frames N] [--seed S] [--input FILE] [--encoding NAME]]
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const path = require('node:path');

// Where the SWF and the command were when this project was imported, if that was on this computer.
const ORIGIN = '${ORIGIN_FILE}';
const origin = existsSync(ORIGIN) ? JSON.parse(readFileSync(ORIGIN, 'utf8')) : {};

const options = process.argv.slice(2);
const movie = options.length > 0 && !options[0].startsWith('-') ? options.shift() : origin.movie;
if (!movie) refuse('Name the original: npm run verify -- MOVIE.swf');
if (origin.encoding) options.unshift('--encoding', origin.encoding);

// On Windows npm puts a batch file on PATH, which only a shell can start. The command lies beside it.
const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
const beside = folders.map((folder) => path.join(folder, 'node_modules/nine-stones/dist/cli/nine-stones.js'));
const command = [origin.command ?? '', ...beside].find((file) => existsSync(file));
const [program, ...first] = command ? [process.execPath, command] : ['nine-stones'];
const { error, status } = spawnSync(program, [...first, 'verify', movie, '.', ...options], { stdio: 'inherit' });
if (error) {
  refuse(
    'The nine-stones command was not found. In a clone of Nine Stones, run "npm install" and then "npm link". ' +
      'Do not install it by name: a package of that name on a registry is not ours.',
  );
}
process.exit(status ?? 2);

function refuse(message) {
  console.error(message);
  process.exit(2);
}
`;

function movieTest({ width, height, frameRate, root }: Stage, loads: boolean): string {
  const ifLoads = (text: string): string => (loads ? text : '');
  return `import assert from 'node:assert/strict';
import { existsSync, readFileSync, ${ifLoads('readdirSync, statSync, ')}writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Clip, Movie, type MovieDefinition } from 'nine-stones';
${ifLoads(`import { preloaded, withFiles } from 'nine-stones/features';\n`)}import { movie } from '../stage/movie';

const FRAMES = 48;
const RECORDING = 'test/recording.txt';

/** Where each clip is, and on which frame. */
function describe(clip: Clip): string[] {
  const place = [clip._x, clip._y].map(Math.round).join(', ');
  const inner = clip.children.filter((child) => child instanceof Clip).flatMap(describe);
  return [\`\${clip.path} at \${place} on frame \${clip._currentframe}\`, ...inner];
}
${ifLoads(TEST_FILES)}
/** Plays with the same dice and the same date every time. A script's error is thrown from here. */
function play(definition: MovieDefinition): string[] {
  let seed = 1;
  const random = (limit: number): number => (seed = (seed * 48271) % 2147483647) % limit;
  const traces: string[] = [];
  const playing = new Movie(definition, { random, listeners: { trace: (text) => traces.push(text) } });
  for (let frame = 1; frame < FRAMES; frame++) playing.tick();
  return [...traces, ...describe(playing.root)];
}

test('the stage is that of the SWF', () => {
  const { width, height, frameRate, root } = movie;
  assert.deepEqual([width, height, frameRate, root.frames], [${width}, ${height}, ${frameRate}, ${root.frames}]);
});

test(\`the first \${FRAMES} frames play with no error, as in \${RECORDING}\`, ${ifLoads('async ')}({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const played = \`\${play(${loads ? 'await withItsFiles()' : 'movie'}).join('\\n')}\\n\`;
  if (!existsSync(RECORDING)) writeFileSync(RECORDING, played);
  // Git may have changed the recording's line ends.
  const linesOf = (text: string): string[] => text.split(/\\r*\\n/);
  assert.deepEqual(linesOf(played), linesOf(readFileSync(RECORDING, 'utf8')));
});
`;
}
