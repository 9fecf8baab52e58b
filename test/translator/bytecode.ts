import { type Decompiled, decompileMovie } from '../../src/translator/avm1/decompile';
import { Op } from '../../src/translator/avm1/opcodes';
import { printActionScript } from '../../src/translator/print/actionscript';
import { Assembler, Label } from '../../src/workshop/publisher/compiler/assembler';

export const utf8 = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** Bytecode that stands alone. */
export function decompile(bytes: Uint8Array, decodeString = utf8, swfVersion = 8): Decompiled {
  const scripts = new Map([['only', { blocks: [bytes] }]]);
  const movie = { body: bytes, decodeString, scripts, stage: { swfVersion } };
  return decompileMovie(movie).get('only')![0];
}

export function summaryOf({ script, flaws }: Decompiled) {
  const text = printActionScript(script).replace(/\s+/g, ' ').trim();
  return { text, flaws: flaws.map(({ kind }) => kind) };
}

export const read = (...args: Parameters<typeof decompile>) => summaryOf(decompile(...args));

export function assembled(write: (out: Assembler, labels: Label[]) => unknown): Uint8Array {
  const out = new Assembler();
  write(
    out,
    Array.from({ length: 4 }, () => new Label()),
  );
  return out.bytes.toArray();
}

export const get = (out: Assembler, name: string) => out.push(name).op(Op.GetVariable);
export const call = (out: Assembler, name: string) => out.push(0, name).op(Op.CallFunction);
export const say = (out: Assembler, text: string) => out.push(text).op(Op.Trace);
