/** A project's tests. */
import { ORIGIN_FILE } from './layout';
import type { Files } from './symbol-files';

/** No string can become code, in case a stranger's movie should ever get hold of `Function`. */
const RUN_PLAYS = 'node --disallow-code-generation-from-strings test/plays.js';

/** For its package.json. */
export const TEST_SCRIPTS = {
  pretest: 'tsc --incremental --tsBuildInfoFile .cache/types.json',
  test: RUN_PLAYS,
  accept: `${RUN_PLAYS} --accept`,
  verify: 'node test/verify.js',
};

export function writeTestFiles(files: Files): void {
  files.set('test/plays.js', PLAYS_SCRIPT);
  files.set('test/verify.js', VERIFY_SCRIPT);
}

const PLAYS_SCRIPT = `// npm test [-- PLAY…], and npm run accept [-- PLAY… | --explore]
const { esbuildPlugin } = require('nine-stones/build');
const { testPlays } = require('nine-stones/testing');

testPlays(process.argv.slice(2), [esbuildPlugin()]);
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
