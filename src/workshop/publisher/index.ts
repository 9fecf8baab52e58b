// The entry point `nine-stones/publisher`. See docs/swf.md.
export { CompileError } from './compiler/error';
export { type PublishOptions, publish } from './publish';
