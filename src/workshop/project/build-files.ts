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
        ],
      },
    ],
  },
  plugins: [
    new HtmlPlugin({ templateContent: () => readFileSync('src/index.html', 'utf8') }),
    // It reads the art, the pictures and the sounds.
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
