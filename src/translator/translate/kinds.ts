/** The kinds of value that an expression may have, as a set of bits. */
import type { Expression, Primitive } from '../tree';

export type Kind = number;

export const UNDEFINED = 1;
export const NULL = 2;
export const BOOLEAN = 4;
/** A whole number that is small enough for Flash and JavaScript to write alike. */
export const INTEGER = 8;
/** Any other number but NaN. */
export const REAL = 16;
export const NAN = 32;
export const STRING = 64;
export const FUNCTION = 128;
export const OBJECT = 256;
/**
 * Marks what is known only from all that the scripts assign to a name. That is enough to choose an
 * operator by, but nothing that keeps a movie from the page may rest on it.
 */
export const INFERRED = 512;

export const MISSING = UNDEFINED | NULL;
export const ORDERED = INTEGER | REAL;
export const NUMBER = ORDERED | NAN;
export const ANY = MISSING | BOOLEAN | NUMBER | STRING | FUNCTION | OBJECT;

/** Whether a kind is within another. */
export function isOnly(kind: Kind, allowed: Kind): boolean {
  return (kind & ANY & ~allowed) === 0;
}

export function isSurely(kind: Kind, allowed: Kind): boolean {
  return (kind & ~allowed) === 0;
}

export function kindOfValue(value: Primitive): Kind {
  if (typeof value === 'number') {
    return (value | 0) === value ? INTEGER : Number.isFinite(value) ? REAL : REAL | NAN;
  }
  if (typeof value === 'string') return STRING;
  return typeof value === 'boolean' ? BOOLEAN : value === null ? NULL : UNDEFINED;
}

/** Whether TypeScript may give it a literal's type, and then refuse what it thinks is pointless. */
export function hasNarrowType({ kind }: Expression): boolean {
  return ['literal', 'conditional', 'logical', 'assign'].includes(kind);
}
