/** Ties the classes' files together: their imports, the order in which they load, and their tables. */
import { inFlowOrder } from '../avm2/blocks';
import { Module, relativePath } from '../print/module';
import {
  type Expression,
  arrayOf,
  call,
  declaration,
  literal,
  objectOf,
  property,
} from '../print/syntax';
import { print } from '../print/typescript';
import type { ClassFile } from './class-file';
import { tableOf } from './emit/tables';
import type { Shape } from './model/types';

export const FLASH = 'nine-stones/flash';
export const INDEX_MODULE = 'classes/index';
export const DEFINITIONS_MODULE = 'classes/definitions';

/** Each after its base and, but for circles, after the classes that it uses. */
function loadOrder(files: ReadonlyMap<Shape, ClassFile>): Shape[] {
  const usedBy = (shape: Shape | null): Shape[] =>
    shape
      ? [...(files.get(shape)?.needs.shapes ?? [])].flatMap(([used, isValue]) =>
          isValue ? used : [],
        )
      : [...files.keys()];
  const order = inFlowOrder<Shape | null>(null, usedBy).reverse();
  return [...new Set(order.flatMap((shape) => shape?.lineage.reverse() ?? []))].filter((shape) =>
    files.has(shape),
  );
}

/** Some of what is written is dropped again, such as the class in `new Array()`. */
function namesIn(syntax: object, found = new Set<string>()): Set<string> {
  for (const part of Object.values(syntax) as unknown[]) {
    if (typeof part === 'string') found.add(part);
    else if (typeof part === 'object' && part && (part as { type?: string }).type !== 'Literal')
      namesIn(part, found);
  }
  return found;
}

/** A class imports one that loads later by way of the index, so that no base can be reached too soon. */
export function writeModules(files: ReadonlyMap<Shape, ClassFile>): Map<string, string> {
  const declarations = new Map([...files].map(([shape, file]) => [shape, file.declarations()]));
  const order = loadOrder(files);
  const places = new Map(order.map((shape, at) => [shape, at]));
  const texts = new Map<string, string>();
  for (const [shape, { needs }] of files) {
    const module = new Module(shape.module);
    module.statements.push(...(declarations.get(shape) ?? []));
    const mentioned = namesIn(module.statements);
    for (const [name, isValue] of needs.runtime)
      if (mentioned.has(name)) module[isValue ? 'import' : 'importType'](name, FLASH);
    for (const [used, isValue] of needs.shapes) {
      if (!mentioned.has(used.id)) continue;
      const isLater = (places.get(used) ?? 0) > (places.get(shape) ?? 0);
      if (isValue) module.import(used.id, isLater ? INDEX_MODULE : used.module);
      else module.importType(used.id, used.module);
    }
    texts.set(`${shape.module}.ts`, module.toString());
  }
  const comment =
    'Every class, each after its base. Classes that use each other import from here, and so should you.';
  const exports = order.map(({ module }, at) => ({
    type: 'ExportDeclaration' as const,
    source: relativePath(INDEX_MODULE, module),
    comment: at === 0 ? comment : undefined,
  }));
  return texts.set(`${INDEX_MODULE}.ts`, order.length > 0 ? print(exports) : 'export {};\n');
}

function dataOf(value: unknown): Expression {
  if (Array.isArray(value)) return arrayOf(value.map(dataOf));
  if (typeof value !== 'object' || value === null) return literal(value as string);
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return objectOf(given.map(([name, each]) => property(name, dataOf(each))));
}

/** `named` are those of Flash's classes that scripts may ask for by name. */
export function writeDefinitions(
  files: ReadonlyMap<Shape, ClassFile>,
  eager: ReadonlySet<Shape>,
  named: readonly Shape[],
): string {
  const module = new Module(DEFINITIONS_MODULE);
  const entries = [...files].map(([shape, { script }]) => {
    const table = { ...tableOf(shape), script: script?.id, isEager: eager.has(shape) || undefined };
    return property(shape.id, arrayOf([module.import(shape.id, INDEX_MODULE), dataOf(table)]));
  });
  const natives =
    named.length > 0 ? [arrayOf(named.map(({ id }) => module.import(id, FLASH)))] : [];
  module.statements.push({
    ...declaration(
      'const',
      'definitions',
      undefined,
      call(module.import('defineClasses', FLASH), [objectOf(entries), ...natives]),
    ),
    isExported: true,
    comment:
      'What each class shows to get, set and invoke, and to the symbol that is linked to it. Typed code needs none of it.',
  });
  return module.toString();
}
