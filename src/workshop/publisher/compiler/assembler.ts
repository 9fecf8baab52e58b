import type { Node } from 'acorn';
import { Bytes } from '../../../swf/bytes';
import { refusal } from './error';
import { Op, PushType } from '../../../translator/avm1/opcodes';

export type Constant = string | number | boolean | null | undefined;

/** A place in the code. Jumps to it may be written before it is marked. */
export class Label {
  offset: number | undefined;
  readonly waiting: { readonly from: number; readonly node: Pick<Node, 'loc'> }[] = [];
}

const MAX_LENGTH = 0xffff;
const MAX_JUMP = 0x7fff;

/** Writes AVM1 actions, and refuses whatever would overflow one of their 16-bit fields. */
export class Assembler {
  readonly bytes = new Bytes();
  /** What is being compiled: the place that a refusal names. */
  protected node: Pick<Node, 'loc'> = {};

  op(...codes: number[]): this {
    for (const code of codes) this.bytes.u8(code);
    return this;
  }

  /** An action that carries data. */
  record(code: number, data: Bytes): this {
    if (data.length > MAX_LENGTH) throw refusal(this.node, 'a string or name is over 64 kB');
    this.bytes.u8(code).u16(data.length).append(data);
    return this;
  }

  push(...values: Constant[]): this {
    const data = new Bytes();
    for (const value of values) {
      if (typeof value === 'string') data.u8(PushType.string).append(this.string(value));
      else if (typeof value === 'number') writeNumber(data, value);
      else if (typeof value === 'boolean') data.u8(PushType.boolean).u8(Number(value));
      else data.u8(value === null ? PushType.null : PushType.undefined);
    }
    return this.record(Op.Push, data);
  }

  string(text: string): Bytes {
    if (/[\0\p{Surrogate}]/u.test(text)) {
      throw refusal(this.node, 'a string in a SWF cannot hold \\0 or half of a surrogate pair');
    }
    return new Bytes().string(text);
  }

  /**
   * Rearranges the top of the stack: `shuffle('ab', 'abab')` copies the top two values. Registers
   * hold them only meanwhile, because any script that runs later, even a getter, may reuse them.
   */
  shuffle(before: string, after: string): this {
    for (let register = before.length - 1; register >= 0; register--) {
      this.store(register).op(Op.Pop);
    }
    return this.recall(...[...after].map((letter) => before.indexOf(letter)));
  }

  /** Copies the top value to a register. */
  store(register: number): this {
    return this.record(Op.StoreRegister, new Bytes().u8(register));
  }

  recall(...registers: number[]): this {
    const data = new Bytes();
    for (const register of registers) data.u8(PushType.register).u8(register);
    return this.record(Op.Push, data);
  }

  jump(label: Label): this {
    return this.branch(Op.Jump, label);
  }

  /** Takes the top value, and jumps if it is true. */
  jumpIf(label: Label): this {
    return this.branch(Op.If, label);
  }

  jumpUnless(label: Label): this {
    return this.op(Op.Not).jumpIf(label);
  }

  mark(label: Label): this {
    label.offset = this.bytes.length;
    return this.resolve(label);
  }

  /** An action whose data ends with the length of the code that follows it. */
  block(code: number, head: Bytes, writeBody: () => void): this {
    const start = this.record(code, head.u16(0)).bytes.length;
    writeBody();
    const length = this.bytes.length - start;
    if (length > MAX_LENGTH) throw refusal(this.node, 'this block compiles to over 64 kB');
    this.bytes.setU16(start - 2, length);
    return this;
  }

  private branch(code: number, label: Label): this {
    this.record(code, new Bytes().u16(0));
    label.waiting.push({ from: this.bytes.length, node: this.node });
    return this.resolve(label);
  }

  private resolve({ offset, waiting }: Label): this {
    if (offset === undefined) return this;
    for (const { from, node } of waiting.splice(0)) {
      if (Math.abs(offset - from) > MAX_JUMP) {
        throw refusal(node, 'this branch or loop compiles to over 32 kB, too far for a jump');
      }
      this.bytes.setU16(from - 2, offset - from);
    }
    return this;
  }
}

function writeNumber(data: Bytes, value: number): void {
  if (Object.is(value, value | 0)) {
    data.u8(PushType.int).u32(value);
    return;
  }
  // AVM1 stores a double with its high word first.
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value);
  data.u8(PushType.double).u32(view.getUint32(0)).u32(view.getUint32(4));
}
