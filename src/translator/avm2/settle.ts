/**
 * Decides the tests that can only go one way. Compilers write `if (false)` in a `switch`. Obfuscators begin
 * each method by putting true and false in two registers, and hide rubbish behind tests of those.
 */
import { type Instruction, decode } from './decode';

/** By register. */
export type Flags = ReadonlyMap<number, boolean>;

const MOST_STEPS = 32;

/** The two registers that a method seems to keep for that. */
export function flagsOf(code: Uint8Array): Flags {
  const flags = new Map<number, boolean>();
  const stack: (boolean | undefined)[] = [];
  for (let address = 0, left = MOST_STEPS; left > 0 && flags.size < 2; left--) {
    const {
      op,
      operands: [register = 0],
      next,
      targets,
    } = decode(code, address);
    address = op === 'jump' ? (targets[0] ?? next) : next;
    if (op === 'pushtrue' || op === 'pushfalse') stack.push(op === 'pushtrue');
    else if (op === 'getlocal' || op === 'newactivation') stack.push(undefined);
    else if (op === 'dup') stack.push(stack.at(-1));
    else if (op === 'swap') stack.push(...stack.splice(-2).reverse());
    else if (op === 'setlocal' || op === 'pushscope') {
      const value = stack.pop();
      if (op === 'setlocal' && value !== undefined) flags.set(register, value);
    } else if (!/^(nop|debug|jump)$/.test(op)) break;
  }
  return new Set(flags.values()).size === 2 ? flags : new Map();
}

/** Whether some instructions set a flag again, which shows that it is none. */
export function changesFlags(instructions: Iterable<Instruction>, flags: Flags): boolean {
  const writes = [...instructions].filter(
    ({ op, operands }) =>
      /^(setlocal|kill|hasnext2|(in|de)clocal)/.test(op) && operands.some((one) => flags.has(one)),
  );
  return writes.length > flags.size;
}

/** A jump in place of the test that starts with an instruction, if that can only go one way. */
export function settled(code: Uint8Array, first: Instruction, flags: Flags): Instruction {
  const stack: (boolean | undefined)[] = [];
  for (let instruction = first, left = MOST_STEPS; left > 0; left--) {
    const {
      op,
      operands: [register = 0],
      next,
      targets: [target = next],
    } = instruction;
    let address = op === 'jump' ? target : next;
    if (op === 'pushtrue' || op === 'pushfalse') stack.push(op === 'pushtrue');
    else if (op === 'getlocal' && (stack.length > 0 || flags.has(register)))
      stack.push(flags.get(register));
    else if (stack.length === 0) break;
    else if (op === 'dup') stack.push(stack.at(-1));
    else if (op === 'not') stack.push(stack.at(-1) === undefined ? stack.pop() : !stack.pop());
    else if (op === 'pop' && flags.size > 0) stack.pop();
    else if (op === 'iftrue' || op === 'iffalse') {
      const value = stack.pop();
      if (value === undefined) break;
      if (value === (op === 'iftrue')) address = target;
      if (stack.length === 0) return { ...first, op: 'jump', targets: [address] };
    } else if (!/^(nop|jump|convert_b)$/.test(op) || flags.size === 0) break;
    instruction = decode(code, address);
  }
  return first;
}
