// The entry point `nine-stones/build`, which a project's bundlers run in Node.
export { esbuildPlugin } from './esbuild';
export { withTools } from './server';
// This module is the plugin's loader too.
export { pitch, webpackPlugin } from './webpack';
