const path = require('node:path');
const HtmlPlugin = require('html-webpack-plugin');
const { common } = require('../../webpack.config.js');

const OUT = path.join(__dirname, '../../.cache/bench');
const PAGES = ['stock', 'ruffle', 'inner-loops'];
const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">`;

module.exports = [
  {
    ...common('bench-pages'),
    entry: Object.fromEntries(
      [...PAGES, 'driver'].map((page) => [page, `./test/bench/pages/${page}.ts`]),
    ),
    output: { path: path.join(OUT, 'site'), publicPath: '' },
    plugins: PAGES.map(
      (page) => new HtmlPlugin({ filename: `${page}.html`, chunks: [page], templateContent: HTML }),
    ),
  },
  {
    ...common('bench'),
    target: 'node20',
    entry: { run: './test/bench/run.ts', record: './test/bench/games/record.ts' },
    output: { path: OUT },
    externals: { 'playwright-core': 'commonjs playwright-core', esbuild: 'commonjs esbuild' },
    optimization: { minimize: false },
  },
];
