/** What a port's code imports of the language. */
export { ClassClass, FunctionClass, ObjectClass } from './companions';
export { Allocated, allocate } from './construction';
export { int, toNumber, toText, toTextOrNull, uint } from './convert';
export { defineClasses, undeclared } from './definitions';
export {
  ArgumentError,
  DefinitionError,
  Error,
  EvalError,
  RangeError,
  ReferenceError,
  SecurityError,
  SyntaxError,
  TypeError,
  URIError,
  UninitializedError,
  VerifyError,
  caught,
} from './errors';
export { call, callOn, construct, globalObject } from './functions';
export { bindMethods, functionValue } from './methods';
export { attribute, qualified, within } from './names';
export { add, equals, instanceOf, descendantsOf, typeOf } from './operators';
export {
  get,
  has,
  invoke,
  keyAt,
  keysOf,
  nextIndex,
  remove,
  set,
  valueAt,
  valuesOf,
} from './properties';
export { guard } from './running';
export { initialize, whenFirstUsed } from './statics';
export { defineInterface } from './traits';
export { asType, cast, isType, toArray, toClass, toFunction } from './types';
export type { Class, ScriptFunction, ScriptObject, Value } from './value';
