import {
  type ScriptObject,
  type Traits,
  type Value,
  classOf,
  isClass,
  missing,
  required,
  running,
  traitsOf,
} from '../language';

/** The class of a name such as `levels.Level1` or `flash.geom::Point`. */
export function getDefinitionByName(name: string): ScriptObject {
  return running.definition(required(name, 'name')) ?? missing(name.replace(/^.*(::|\.)/, ''));
}

/** That of a class, or of a value's class. */
export function getQualifiedClassName(value: Value): string {
  if (value === null || value === undefined) return value === null ? 'null' : 'void';
  // Flash holds a whole number as one if it fits in 29 bits.
  if (typeof value === 'number' && Object.is((value << 3) >> 3, value)) return 'int';
  return traitsBehind(value).qualifiedName;
}

export function getQualifiedSuperclassName(value: Value): string | null {
  if (value === null || value === undefined) return null;
  return traitsBehind(value).base?.qualifiedName ?? null;
}

export function traitsBehind(value: unknown): Traits {
  return traitsOf(isClass(value) ? value : classOf(value));
}
