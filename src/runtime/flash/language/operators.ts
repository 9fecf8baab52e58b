/** The operators that JavaScript's own do not match for every operand. */
import { toText } from './convert';
import { TypeError, nullReference, numbered } from './errors';
import { ABSENT, ADD, EQUALS, type Exotic, TYPE_OF } from './hooks';
import { Name, qualified } from './names';
import { get, invoke } from './properties';
import { isInChainOf } from './prototypes';
import { isClass, traitsOfValue } from './traits';
import { type Value, isObject } from './value';

export function toPrimitive(value: unknown, hint = 'default'): unknown {
  if (!isObject(value)) return value;
  const { name } = traitsOfValue(value);
  const isTextFirst = hint === 'string' || (hint === 'default' && name === 'Date');
  for (const method of isTextFirst ? ['toString', 'valueOf'] : ['valueOf', 'toString']) {
    const result: unknown = invoke(value, method);
    if (!isObject(result)) return result;
  }
  throw numbered(TypeError, 1050, `Cannot convert ${name} to primitive.`);
}

/** `a + b`. */
export function add(a: unknown, b: unknown): Value {
  const joined: unknown = isObject(a) && (a as Exotic)[ADD] ? (a as Exotic)[ADD]?.(b) : ABSENT;
  if (joined !== ABSENT) return joined;
  if (typeof a === 'string' || typeof b === 'string') return toText(a) + toText(b);
  return (toPrimitive(a) as number) + (toPrimitive(b) as number);
}

/** `a == b`. */
export function equals(a: unknown, b: unknown): boolean {
  for (const [one, other] of [
    [a, b],
    [b, a],
  ]) {
    const verdict = isObject(one) ? (one as Exotic)[EQUALS]?.(other) : undefined;
    if (typeof verdict === 'boolean') return verdict;
  }
  if (isObject(a) === isObject(b) || (a ?? null) === null || (b ?? null) === null) return a == b;
  return toPrimitive(a) == toPrimitive(b);
}

/** `typeof value`. */
export function typeOf(value: unknown): string {
  if (isClass(value)) return 'object';
  return (isObject(value) ? (value as Exotic)[TYPE_OF] : undefined) ?? typeof value;
}

/** `value instanceof maker`, which goes by prototypes. */
export function instanceOf(value: unknown, maker: unknown): boolean {
  if (typeof maker === 'function') return isInChainOf(get(maker, 'prototype'), value);
  const text = 'The right-hand side of instanceof must be a class or function.';
  throw numbered(TypeError, 1040, text);
}

/** `value..name`, of XML or of a `Proxy`. */
export function descendantsOf(value: unknown, key: unknown): Value {
  if (value === null || value === undefined) throw nullReference(value);
  const { name, members } = traitsOfValue(value);
  if (/^XML(List)?$/.test(name))
    return (value as { descendants(key: unknown): unknown }).descendants(key);
  const uri = members.others.get('getDescendants')?.[0]?.uri;
  if (uri)
    return invoke(
      value,
      qualified(uri, 'getDescendants'),
      key instanceof Name ? key.localName : key,
    );
  throw numbered(TypeError, 1016, `Descendants operator (..) not supported on type ${name}.`);
}
