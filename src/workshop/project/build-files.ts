/** How a project is built. */
import { MEDIA } from '../build/media';
import type { Files } from './symbol-files';

export function writeBuildFiles(files: Files): void {
  files.set('webpack.config.js', WEBPACK_CONFIG);
  files.set('assets/files.d.ts', [SVG_DECLARATION, ...MEDIA.map(mediaDeclaration)].join('\n'));
}

const WEBPACK_CONFIG = `const { readFileSync } = require('node:fs');
const HtmlPlugin = require('html-webpack-plugin');
const { webpackPlugin, withTools } = require('nine-stones/build');

module.exports = (_env, { mode }) => ({
  entry: './src/index.ts',
  // All in packs/ is named by what it holds, so a server may have it cached for good.
  output: { clean: true, chunkFilename: 'packs/[contenthash:12].js' },
  devtool: mode === 'development' && 'cheap-module-source-map',
  resolve: { extensions: ['.ts', '.js'] },
  module: {
    rules: [
      {
        oneOf: [
          // What the movie loads is data, whatever its name.
          { resourceQuery: '?bytes', type: 'asset/bytes' },
          { test: /\\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
        ],
      },
    ],
  },
  plugins: [
    new HtmlPlugin({ chunks: ['main'], templateContent: () => readFileSync('src/index.html', 'utf8') }),
    // It packs all that stage/stage.ts imports, so that only scripts are left to compile.
    webpackPlugin(),
  ],
  devServer: { host: 'localhost', static: false, hot: false, client: { logging: 'warn' }, setupMiddlewares: withTools(__dirname) },
  performance: false,
  stats: 'errors-warnings',
});
`;

const SVG_DECLARATION = `declare module '*.svg' {
  const graphic: import('nine-stones').GraphicSymbol;
  export default graphic;
}
`;

function mediaDeclaration(extension: string): string {
  return `declare module '*.${extension}' {
  const url: string;
  export default url;
}
`;
}
