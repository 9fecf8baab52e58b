import { type CompileOptions, Compiler } from './compiler';
import { Op } from '../../../translator/avm1/opcodes';
import { TOO_INVOLVED, parse } from './parse';

export { isFlash4Operator } from './dialects';
export { CompileError } from './error';
export { parse };
export type { CompileOptions };

/** Compiles ActionScript 1 to AVM1 bytecode for SWF 6 and later, or throws a CompileError. */
export function compile(source: string, options: CompileOptions = {}): Uint8Array {
  const { body } = parse(source);
  const compiler = new Compiler(options);
  try {
    compiler.body(body);
  } catch (error) {
    // A chain of thousands of operators needs no brackets, yet can use up the call stack.
    const isOverflow = error instanceof RangeError || (error as Error).name === 'InternalError';
    throw isOverflow ? compiler.refusal(TOO_INVOLVED) : error;
  }
  return compiler.op(Op.End).bytes.toArray();
}
