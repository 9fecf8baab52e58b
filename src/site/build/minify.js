// Webpack's own minifier gives files a tenth smaller than esbuild's, and takes many times as long.
// The games get it. esbuild takes the other scripts first: most load beside 5 MB of Ruffle.
const { transform } = require('esbuild');
const { Compilation, sources } = require('webpack');

const OF_THE_GAMES = new Set(['play.js', 'sound.js', 'tools.js', 'solver.js', 'tic-tac-toe.js']);

function quickMinifyPlugin({ hooks }) {
  const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE - 1;
  hooks.thisCompilation.tap('quick-minify', (compilation) => {
    const isForEsbuild = ({ name, info }) =>
      name.endsWith('.js') && !info.minimized && !OF_THE_GAMES.has(name);
    const minify = async ({ name, source }) => {
      const { code } = await transform(source.source(), { minify: true, charset: 'utf8' });
      compilation.updateAsset(name, new sources.RawSource(code), { minimized: true });
    };
    compilation.hooks.processAssets.tapPromise({ name: 'quick-minify', stage }, async () => {
      await Promise.all(compilation.getAssets().filter(isForEsbuild).map(minify));
    });
  });
}

module.exports = { quickMinifyPlugin };
