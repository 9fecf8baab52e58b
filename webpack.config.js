const { chmodSync, existsSync, readFileSync, readdirSync } = require('node:fs');
const path = require('node:path');
const CopyPlugin = require('copy-webpack-plugin');
const HtmlPlugin = require('html-webpack-plugin');
const CssPlugin = require('mini-css-extract-plugin');
const { BannerPlugin } = require('webpack');
const { renderPage } = require('./src/site/build/layout.js');
const { licencesPlugin } = require('./src/site/build/licences.js');
const { quickMinifyPlugin } = require('./src/site/build/minify.js');
const { CREATEJS_FILES } = require('./src/site/build/own-createjs.js');
const { packLibraryPlugin, zipLibraryPlugin } = require('./src/site/build/pack-library.js');
const { playPagePlugin } = require('./src/site/build/play-page.js');
const { withoutOwnFont } = require('./src/site/build/ruffle-font.js');

const here = (...parts) => path.resolve(__dirname, ...parts);

/** A page is a folder of src/site/pages with a page.html and an index.ts. */
const allPages = readdirSync(here('src/site/pages')).filter((name) =>
  existsSync(here('src/site/pages', name, 'page.html')),
);

const PAGES_WITH_LESSONS = ['learn', 'mark-runner'];

/** These name their own script, with the nonce that their policy asks for. */
const SEALED_PAGES = ['port-frame', 'inspector-frame'];

/** Ruffle's second build, 14 MB, for browsers older than any that the site supports. */
const RUFFLE_WITHOUT_SIMD = [
  '**/72a20ef1c0b8ceb37720.wasm',
  '**/core.ruffle.f000070ea72f8ae4fe3a.js',
];

if (!existsSync(here('.cache'))) console.error('Building. The first time takes a minute or so…');

const common = (name) => ({
  name,
  mode: 'production',
  context: __dirname,
  cache: {
    type: 'filesystem',
    name,
    cacheDirectory: here('.cache'),
    buildDependencies: { config: [__filename] },
  },
  resolve: { extensions: ['.ts', '.js'], mainFields: ['browser', 'module', 'main'] },
  module: {
    rules: [
      {
        oneOf: [
          { resourceQuery: /raw/, type: 'asset/source' },
          { test: /\.as$/, type: 'asset/source' },
          // `npm run lint` checks the types, once for all bundles.
          { test: /\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
          { test: CREATEJS_FILES, loader: here('src/site/build/own-createjs.js') },
          { test: /\.css$/, use: [CssPlugin.loader, 'css-loader'] },
        ],
      },
    ],
  },
  // The size that matters, the game page's, has a test of its own.
  performance: false,
  stats: 'errors-warnings',
});

const trimmedCreateJs = (pages) => ({
  test: CREATEJS_FILES,
  enforce: 'pre',
  loader: here('src/site/build/trim-createjs.js'),
  options: { for: pages },
});

/** In a layer of its own, the game's page can have less of CreateJS than the lessons need. */
const entryOf = (page) => ({
  import: `./src/site/pages/${page}/index.ts`,
  layer: page === 'play' ? 'game' : undefined,
});

const site = (pages) => ({
  ...common('site'),
  module: {
    rules: [
      ...common('site').module.rules,
      trimmedCreateJs('site'),
      { ...trimmedCreateJs('game'), issuerLayer: 'game' },
      // One file of SoundJS serves every page, and fills in that page's `createjs`.
      { test: /soundjs\.js$|symbols[\\/]createjs\.ts$/, layer: 'shared' },
    ],
  },
  entry: {
    ...Object.fromEntries(pages.map((page) => [page, entryOf(page)])),
    // As an entry it stays one file, which a sealed frame can be handed as text.
    ...(pages.some((page) => PAGES_WITH_LESSONS.includes(page)) && {
      'lesson-worker': './src/course/run/worker.ts',
    }),
  },
  // Every page lies in one folder and names its files relatively, so any sub-path will do.
  output: {
    path: here('dist/site'),
    filename: '[name].js',
    publicPath: '',
    clean: pages === allPages,
  },
  // The files' names have no hashes, so nothing is gained by ids that last from build to build.
  optimization: { moduleIds: 'size', mangleExports: 'size' },
  plugins: [
    new CssPlugin(),
    quickMinifyPlugin,
    licencesPlugin(['@ruffle-rs/ruffle']),
    pages.includes('play') && playPagePlugin,
    pages.includes('migrate') && zipLibraryPlugin,
    pages === allPages && packLibraryPlugin,
    ...pages
      .filter((page) => page !== 'play')
      .map(
        (page) =>
          new HtmlPlugin({
            filename: `${page}.html`,
            chunks: [page],
            inject: !SEALED_PAGES.includes(page),
            cache: false,
            templateContent: () =>
              renderPage(page, readFileSync(here('src/site/pages', page, 'page.html'), 'utf8')),
          }),
      ),
    new CopyPlugin({
      patterns: [
        {
          context: 'node_modules/@ruffle-rs/ruffle',
          from: '{*.js,*.wasm,LICENSE_*}',
          globOptions: { ignore: RUFFLE_WITHOUT_SIMD },
          to: 'ruffle',
          transform: withoutOwnFont,
          info: { minimized: true },
        },
      ],
    }),
  ],
});

const cli = () => ({
  ...common('cli'),
  target: 'node20',
  entry: { 'nine-stones': './src/cli/main.ts', 'title-worker': './src/cli/workspace/worker.ts' },
  resolve: { extensions: ['.ts', '.js'] },
  output: { path: here('dist/cli'), clean: true },
  externals: { 'playwright-core': 'commonjs playwright-core' },
  optimization: { minimize: false },
  plugins: [
    licencesPlugin(),
    new BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, entryOnly: true }),
    ({ hooks }) =>
      hooks.afterEmit.tap('executable', () => chmodSync(here('dist/cli/nine-stones.js'), 0o755)),
  ],
});

/** `webpack --env pages=play,learn` builds those pages alone. */
module.exports = (env) => [site(env.pages?.split(',') ?? allPages), cli()];
module.exports.common = common;
