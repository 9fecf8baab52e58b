/** Conversions to the primitive types. */
import { running } from './running';
import { isObject } from './value';

/** A whole number that fits 32 bits with a sign. */
export type int = number;
/** A whole number that fits 32 bits with no sign. */
export type uint = number;

export function int(value: unknown = 0): int {
  return (typeof value === 'number' ? value : toNumber(value)) | 0;
}

export function uint(value: unknown = 0): uint {
  return (typeof value === 'number' ? value : toNumber(value)) >>> 0;
}

export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return numberIn(value);
  return isObject(value) ? toNumber(running.toPrimitive(value, 'number')) : Number(value);
}

/** Unlike JavaScript, Flash reads a sign before `0x`, and knows neither `0b` nor `0o`. */
function numberIn(text: string): number {
  const [, sign, base, digits] = /^\s*([+-]?)0([box])(.*)/is.exec(text) ?? [];
  if (base === undefined) return Number(text);
  return base.toLowerCase() === 'x' ? Number(`0x${digits}`) * (sign === '-' ? -1 : 1) : NaN;
}

/** `String(value)`. */
export function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  return String(isObject(value) ? running.toPrimitive(value, 'string') : value);
}

/** What a variable of the type `String` makes of a value. */
export function toTextOrNull(value: unknown): string {
  return value === null || value === undefined ? (null as never) : toText(value);
}
