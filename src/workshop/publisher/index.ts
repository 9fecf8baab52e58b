// The entry point `nine-stones/publisher`. See docs/swf.md.
export { CompileError } from '../script/compiler/error';
export { type PublishOptions, publish } from '../swf/write/publish';
