import { readFileSync } from 'node:fs';
import { Movie } from '../../../src/runtime';
import * as flash from '../../../src/runtime/flash';
import { readSwf } from '../../../src/swf/read';
import { translateClasses } from '../../../src/translator/classes';
import { Modules } from '../../../src/workshop/lockstep/port/modules';

export const SWF = readFileSync(`${__dirname}/movie/main.swf`);
export const { stage, classes } = readSwf(SWF);

export function translate(bytecode = classes!.bytecode) {
  let count = 0;
  const moduleOf = (_: string, name: string) =>
    `classes/${/^\w+$/.test(name) ? name : ''}${count++}`;
  return translateClasses(bytecode, { moduleOf });
}

export function load(files: ReadonlyMap<string, string | Uint8Array>) {
  const modules = new Modules(files, new Map([['nine-stones/flash', flash]]), () => undefined);
  const { definitions } = modules.load('classes/definitions.ts') as { definitions: flash.Class[] };
  return { definitions, exported: modules.load('classes/index.ts') as Record<string, flash.Value> };
}

export function play(definitions: flash.Class[]) {
  const [traces, errors]: [string[], Error[]] = [[], []];
  const scriptLimits = { depth: 256, seconds: 1 };
  const definition = flash.flashMovie({
    ...stage,
    scriptLimits,
    definitions,
    documentClass: 'Main',
  });
  new Movie(definition, {
    listeners: { trace: (text) => traces.push(text), error: (error) => errors.push(error) },
  });
  return { traces, errors };
}

/** The movie's bytecode, with a string in the place of another of the same length. */
export function respelt(from: string, to: string, bytecode = classes!.bytecode) {
  const replaced = (bytes: Uint8Array) =>
    Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll(from, to), 'latin1');
  return bytecode.map((block) => ({ ...block, bytes: replaced(block.bytes) }));
}
