// Compiles for jest what webpack compiles for the site. `npm run lint` checks the types.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');
const path = require('node:path');
const { transformSync, version } = require('esbuild');
const ownCreateJs = require('../../src/site/build/own-createjs.js');

const LOADERS = { '.ts': 'ts', '.js': 'js', '.as': 'text' };
const settings = version + ownCreateJs('') + readFileSync(__filename, 'utf8');

// esbuild exports through getters, and an inner loop that calls into another module spends most of
// its time in them. Where no export can change, plain values do as well: there are no cycles.
const MAY_CHANGE = /^export (let|var|\{|\*)/m;
const PLAIN_EXPORTS = `module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });`;
const hasFixedExports = (source, file) => file.endsWith('.ts') && !MAY_CHANGE.test(source);

module.exports = {
  getCacheKey: (source, file) =>
    createHash('sha1')
      .update(settings + file + source)
      .digest('hex'),
  process: (source, file) =>
    transformSync(ownCreateJs.CREATEJS_FILES.test(file) ? ownCreateJs(source) : source, {
      loader: LOADERS[path.extname(file)],
      format: 'cjs',
      target: 'es2022',
      // jest's own modules cannot be loaded by `import()`.
      supported: { 'dynamic-import': false },
      footer: hasFixedExports(source, file) ? PLAIN_EXPORTS : '',
      sourcemap: 'external',
      sourcefile: file,
    }),
};
