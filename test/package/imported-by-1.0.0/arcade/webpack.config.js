const { readFileSync } = require('node:fs');
const HtmlPlugin = require('html-webpack-plugin');

module.exports = (_env, { mode }) => ({
  entry: './src/index.ts',
  output: { clean: true, publicPath: '' },
  devtool: mode === 'development' && 'cheap-module-source-map',
  resolve: { extensions: ['.ts', '.js'] },
  module: {
    rules: [
      { test: /\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
      // Inside the script, pictures and sounds work even in a page that is opened from a disk.
      { test: /\.(png|jpg|gif|mp3|wav)$/, type: 'asset/inline' },
    ],
  },
  plugins: [new HtmlPlugin({ templateContent: () => readFileSync('src/index.html', 'utf8') })],
  devServer: { host: 'localhost', static: false, hot: false, client: { logging: 'warn' } },
  performance: false,
  stats: 'errors-warnings',
});
