// What translated ActionScript imports. See docs/translation.md.

export { actionScriptMovie, type ActionScriptMovie } from './movie';
export type { Globals, MovieClip } from './types';
export type { Value } from './value';
export { toBoolean, toInteger, toNumber, toObject, toText, typeOf } from './convert';
export {
  add,
  atLeast,
  atMost,
  chr,
  divide,
  equals,
  greaterThan,
  lessThan,
  ord,
  strictEquals,
  substring,
} from './operators';
export { checked } from './checked';
export { exposeClass, inheritInstance } from './module-classes';
export { array, fromData, get, object, remove, set } from './objects';
export { keysOf } from './keys';
export { argumentsOf, call, caught, create, defineFunctions, fn, guard, invoke } from './functions';
export { cast, defineClass, extend, implement, instanceOf, superOf } from './classes';
export {
  callFunction,
  declareVariable,
  deleteVariable,
  getVariable,
  homeClip,
  localScope,
  runningClip,
  setVariable,
  tellTarget,
  withScope,
} from './scope';
export { getTimer, random, stopAllSounds, targetPath, timeline, trace } from './actions';

// What a movie has only if it lists it in `builtIns`.
export { bitmapDataClass } from './built-ins/bitmap-data';
export { flashPackage } from './built-ins/flash-package';
export { sharedObjectClass } from './built-ins/shared-object';
export { soundClass } from './built-ins/sound';
export { systemObjects } from './built-ins/system';
export { xmlClasses } from './built-ins/xml';
