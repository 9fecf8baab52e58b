/** The core of ActionScript 3, for the classes that are built on it. */
export * from './exports';
export * from './hooks';
export { atSuper } from './construction';
export { missing } from './definitions';
export { nullReference, numbered, required } from './errors';
export { isMethod } from './methods';
export { Name } from './names';
export { toPrimitive } from './operators';
export { hasOwn } from './properties';
export { isDynamic, storeOf } from './prototypes';
export { Realm } from './realm';
export { perMovie, running } from './running';
export type { ClassTable, Signature } from './signatures';
export { type Member, type Traits, classOf, defineClass, isClass, traitsOf } from './traits';
export { cannotConvert, coerce } from './types';
export { NULL, isObject, isPlain } from './value';
