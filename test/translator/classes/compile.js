// Compiles our ActionScript 3 to SWFs that are committed, so that no build or test needs Java.
//
//   npm install --prefix FOLDER @apache-royale/royale-js@0.9.12
//   node test/translator/classes/compile.js FOLDER [NAME…]
//
// Royale has the language and none of flash.*, so declared/ says as much of that as the movies use.
const { execFileSync } = require('node:child_process');
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const path = require('node:path');

const TIC_TAC_TOE = '../../../stage/tic-tac-toe/original';
const MOVIES = {
  Main: 'movie/main.swf',
  Levels: 'movie/levels.swf',
  TicTacToe: `${TIC_TAC_TOE}/TicTacToe.swf`,
  Probe: `${TIC_TAC_TOE}/Probe.swf`,
  // A page's bundle takes JSON as it is.
  NineStonesProbe: '../../../src/workshop/verify/probe/as3/probe.json',
};

const names = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(MOVIES);
const royale = path.resolve(process.argv[2], 'node_modules/@apache-royale/royale-js/royale-asjs');
const language = `${royale}/frameworks/libs/player/11.7/playerglobal.swc`;
const scratch = mkdtempSync(path.join(tmpdir(), 'as3-'));
const [config, flash, movie] = ['empty.xml', 'flash.swc', 'movie.swf'].map(
  (name) => `${scratch}/${name}`,
);

function run(tool, ...options) {
  const start = [`-Droyalelib=${royale}/frameworks`, '-jar', `${royale}/lib/${tool}.jar`];
  execFileSync('java', [...start, `-load-config=${config}`, ...options], {
    cwd: __dirname,
    stdio: 'inherit',
  });
}

try {
  writeFileSync(config, '<royale-config/>');
  run(
    'compc',
    `-external-library-path=${language}`,
    '-source-path=declared',
    '-include-sources=declared',
    `-output=${flash}`,
  );
  for (const name of names) {
    const source = path.join(path.dirname(MOVIES[name]), `${name}.as`);
    run(
      'mxmlc',
      `-external-library-path=${language},${flash}`,
      '-warnings=false',
      `-output=${movie}`,
      source,
    );
    const [swf, file] = [readFileSync(movie), path.join(__dirname, MOVIES[name])];
    const asJson = `"data:application/x-shockwave-flash;base64,${swf.toString('base64')}"\n`;
    writeFileSync(file, file.endsWith('.json') ? asJson : swf);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
