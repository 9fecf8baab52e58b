/** Calls and `new`, on a value that may be anything. */
import { ArgumentError, TypeError, VerifyError, notAFunction, numbered } from './errors';
import { CONSTRUCT, CONVERT, type ExoticClass } from './hooks';
import { isMethod } from './methods';
import { Heir, prototypeOfClass, prototypeOfFunction } from './prototypes';
import { perMovie } from './running';
import { initialize } from './statics';
import { defineClass, isClass, nativeTraits, traitsOf } from './traits';
import { cast, coerceArguments } from './types';
import { type Class, type ScriptFunction, type Value, isObject } from './value';

class Global {
  static {
    defineClass(this, { name: 'global', isDynamic: true }, new Map());
  }
}

/** What `this` is in a function that is called on nothing. It holds the variables that nothing declares. */
export const globalObject: () => Value = perMovie(() => new Global());

/** `callee(...args)`. */
export function call(callee: unknown, ...args: unknown[]): Value {
  return callOn(callee, null, args);
}

/** `callee.apply(self, args)`. */
export function callOn(callee: unknown, self: unknown, args: readonly unknown[]): Value {
  if (typeof callee !== 'function') throw notAFunction();
  if (!isClass(callee)) return Reflect.apply(callee, self ?? globalObject(), args);
  const type = callee as Class & ExoticClass;
  if (type[CONVERT] && !traitsOf(type).neighbours) return type[CONVERT](...args);
  if (args.length === 1) return cast(args[0], type);
  const text = `Argument count mismatch on class coercion.  Expected 1, got ${args.length}.`;
  throw numbered(ArgumentError, 1112, text);
}

/** `new callee(...args)`. */
export function construct(callee: unknown, ...args: unknown[]): Value {
  if (typeof callee !== 'function')
    throw numbered(TypeError, 1007, 'Instantiation attempted on a non-constructor.');
  if (isClass(callee)) return instantiate(callee, args);
  if (isMethod(callee))
    throw numbered(TypeError, 1064, 'Cannot call method Function as constructor.');
  const prototype = prototypeOfFunction(callee as ScriptFunction);
  const made = new Heir(prototype ?? prototypeOfClass(nativeTraits('Object')));
  const result: unknown = Reflect.apply(callee, made, args);
  return isObject(result) ? result : made;
}

function instantiate(type: Class & ExoticClass, args: unknown[]): unknown {
  const traits = traitsOf(type);
  const { table, qualifiedName, localName } = traits;
  if (table.isInterface)
    throw numbered(VerifyError, 1001, `The method ${qualifiedName}() is not implemented.`);
  if (type[CONSTRUCT] && !traits.neighbours) return type[CONSTRUCT](...args);
  if (table.isCompanion) throw numbered(TypeError, 1115, `${localName}$ is not a constructor.`);
  initialize(type);
  return Reflect.construct(type, coerceArguments(args, traits.signature, traits, ''));
}
