// npm run verify [-- [MOVIE.swf] [--frames N] [--seed S] [--input FILE]]
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');

// Where the SWF and the command were when this project was imported, if that was on this computer.
const ORIGIN = '.cache/origin.json';
const origin = existsSync(ORIGIN) ? JSON.parse(readFileSync(ORIGIN, 'utf8')) : {};

const options = process.argv.slice(2);
const movie = options.length > 0 && !options[0].startsWith('-') ? options.shift() : origin.movie;
if (!movie) refuse('Name the original: npm run verify -- MOVIE.swf');

const [program, ...first] = existsSync(origin.command ?? '') ? [process.execPath, origin.command] : ['nine-stones'];
const { error, status } = spawnSync(program, [...first, 'verify', movie, '.', ...options], { stdio: 'inherit' });
if (error) refuse('The nine-stones command is not on PATH: install it with npm install --global');
process.exit(status ?? 2);

function refuse(message) {
  console.error(message);
  process.exit(2);
}
