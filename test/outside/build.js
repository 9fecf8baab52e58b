// Bundles the checks for Node, with CreateJS made into modules as it is everywhere else.
const { readFileSync } = require('node:fs');
const { build } = require('esbuild');
const ownCreateJs = require('../../src/site/build/own-createjs.js');

const createJs = {
  name: 'own-createjs',
  setup: ({ onLoad }) =>
    onLoad({ filter: ownCreateJs.CREATEJS_FILES }, ({ path }) => ({
      contents: ownCreateJs(readFileSync(path, 'utf8')),
    })),
};

build({
  entryPoints: [`${__dirname}/main.ts`],
  outfile: `${__dirname}/../../.cache/outside.js`,
  bundle: true,
  platform: 'node',
  external: ['playwright-core', 'esbuild', 'fontkit', 'typescript'],
  loader: { '.as': 'text' },
  logLevel: 'error',
  plugins: [createJs],
}).catch(() => (process.exitCode = 1));
