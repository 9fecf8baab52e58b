/** The kinds of value that an expression may have, as a set of bits. */
import type { Expression, Primitive } from '../tree';

export type Kind = number;

/** Undefined because nothing was there: a variable not yet set, a missing child. Types do not show it. */
export const UNSET = 1;
/** Undefined that a script wrote, or left out of a call. */
export const UNDEFINED = 2;
export const NULL = 4;
export const BOOLEAN = 8;
/** A whole number that is small enough for Flash and JavaScript to write alike. */
export const INTEGER = 16;
/** Any other number but NaN. */
export const REAL = 32;
export const NAN = 64;
export const STRING = 128;
export const FUNCTION = 256;
export const ARRAY = 512;
export const CLIP = 1024;
/** Any other object. */
export const OBJECT = 2048;

/** No kind, but a mark: a script has stored it. A clip may have been removed since. */
export const STORED = 4096;
/** Another mark: it came from `for…in`, so it may be any name. */
export const ENUMERATED = 8192;

export const MISSING = UNSET | UNDEFINED | NULL;
export const ORDERED = INTEGER | REAL;
export const NUMBER = ORDERED | NAN;
export const PRIMITIVE = BOOLEAN | NUMBER | STRING;
export const REFERENCE = FUNCTION | ARRAY | CLIP | OBJECT;
export const ANY = MISSING | PRIMITIVE | REFERENCE;

/** Whether a kind is within another. */
export function isOnly(kind: Kind, allowed: Kind): boolean {
  return (kind & ANY & ~allowed) === 0;
}

export function kindOfValue(value: Primitive): Kind {
  if (typeof value === 'number') {
    return (value | 0) === value ? INTEGER : Number.isFinite(value) ? REAL : REAL | NAN;
  }
  if (typeof value === 'string') return STRING;
  return typeof value === 'boolean' ? BOOLEAN : value === null ? NULL : UNDEFINED;
}

/** The kinds that a value has once it is taken as a number. */
export function asNumberKind(kind: Kind, version: number): Kind {
  const whole = BOOLEAN | (version < 7 ? MISSING : 0);
  const others = kind & ANY & ~NUMBER & ~whole;
  const converted = isOnly(others, MISSING) ? others && NAN : NUMBER;
  return (kind & NUMBER) | (kind & whole ? INTEGER : 0) | converted;
}

/** Whether TypeScript may give it a literal's type, and then refuse what it thinks is pointless. */
export function hasNarrowType({ kind }: Expression): boolean {
  return ['literal', 'conditional', 'logical', 'assign'].includes(kind);
}
