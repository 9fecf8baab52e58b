/** A project's classes, as late-bound access and `getDefinitionByName` know them. */
import { toText } from './convert';
import { globalObject } from './functions';
import { get, has } from './properties';
import { running } from './running';
import { ReferenceError, numbered } from './errors';
import { type ClassTable, defaultOf, parseMember } from './signatures';
import { defineClass } from './traits';
import type { Class, Value } from './value';

/**
 * Gives each class its table. The keys are the names by which the tables mention each other.
 * `named` are those of Flash's classes that scripts ask for by name alone.
 */
export function defineClasses(
  tables: Readonly<Record<string, readonly [Class, ClassTable]>>,
  named: readonly Class[] = [],
): Class[] {
  const entries = Object.entries(tables);
  const neighbours = new Map(entries.map(([key, [type]]) => [key, type]));
  for (const [, [type, table]] of entries) {
    defineClass(type, table, neighbours);
    // As in Flash, `slice` and its kin give plain arrays, and call no constructor of the movie's.
    if (type.prototype instanceof Array)
      Object.defineProperty(type, Symbol.species, { value: Array });
    for (const [key, text] of Object.entries(table.members ?? {})) {
      const { kind, field, gives = '*' } = parseMember(key, text);
      // A variable has its default from the start, before any constructor has run.
      if (
        (kind === 'variable' || kind === 'constant') &&
        !Object.hasOwn(type.prototype as object, field)
      )
        Object.defineProperty(type.prototype, field, { value: defaultOf(gives), writable: true });
    }
  }
  return [...neighbours.values(), ...named];
}

/** What a name means that its SWF does not declare: a variable of the global object, or another SWF's class. */
export function undeclared(name: unknown): Value {
  if (has(globalObject(), name)) return get(globalObject(), name);
  return running.definition(toText(name)) ?? missing(toText(name).replace(/\.(?=[^.]*$)/, '::'));
}

export function missing(name: string): never {
  throw numbered(ReferenceError, 1065, `Variable ${name} is not defined.`);
}
