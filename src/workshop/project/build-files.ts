/** How a project is built. */
import { MEDIA } from './layout';
import type { Files } from './symbol-files';

export function writeBuildFiles(files: Files): void {
  files.set('webpack.config.js', WEBPACK_CONFIG);
  files.set('assets/files.d.ts', MEDIA.map(mediaDeclaration).join('\n'));
}

const WEBPACK_CONFIG = `const { readFileSync } = require('node:fs');
const HtmlPlugin = require('html-webpack-plugin');

// The runtime and its libraries ask that their licences go wherever they do.
const licencesPlugin = ({ hooks, webpack }) =>
  hooks.thisCompilation.tap('licences', (compilation) => {
    const text = readFileSync(require.resolve('nine-stones/package.json').replace(/package.json$/, 'licences.txt'));
    compilation.emitAsset('licences.txt', new webpack.sources.RawSource(text));
  });

module.exports = (_env, { mode }) => ({
  entry: './src/index.ts',
  output: { clean: true, publicPath: '' },
  devtool: mode === 'development' && 'cheap-module-source-map',
  resolve: { extensions: ['.ts', '.js'] },
  module: {
    rules: [
      {
        oneOf: [
          // What the movie loads is data, whatever its name.
          { resourceQuery: '?bytes', type: 'asset/bytes' },
          { test: /\\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
          // Inside the script, pictures and sounds work even in a page that is opened from a disk.
          { test: /\\.(${MEDIA.join('|')})$/, type: 'asset/inline' },
        ],
      },
    ],
  },
  plugins: [
    new HtmlPlugin({ templateContent: () => readFileSync('src/index.html', 'utf8') }),
    licencesPlugin,
  ],
  devServer: { host: 'localhost', static: false, hot: false, client: { logging: 'warn' } },
  performance: false,
  stats: 'errors-warnings',
});
`;

function mediaDeclaration(extension: string): string {
  return `declare module '*.${extension}' {
  const url: string;
  export default url;
}
`;
}
