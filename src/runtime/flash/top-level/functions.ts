import { URIError, type Value, type int, numbered, running, toText } from '../language';

export function trace(...values: Value[]): void {
  running.movie.trace(values.map((value) => toText(value)).join(' '));
}

/** @same */
export function isNaN(value: number = NaN): boolean {
  return Number.isNaN(value);
}

/** @same */
export function isFinite(value: number = NaN): boolean {
  return Number.isFinite(value);
}

export function parseInt(text: string | null = 'NaN', radix: int = 0): number {
  return Number.parseInt(String(text), radix);
}

export function parseFloat(text: string | null = 'NaN'): number {
  return Number.parseFloat(String(text));
}

export function escape(text: string | null = 'undefined'): string {
  return globalThis.escape(String(text));
}

export function unescape(text: string | null = 'undefined'): string {
  return globalThis.unescape(String(text));
}

export function encodeURI(text: string | null = 'undefined'): string {
  return recode('encodeURI', text);
}

export function decodeURI(text: string | null = 'undefined'): string {
  return recode('decodeURI', text);
}

export function encodeURIComponent(text: string | null = 'undefined'): string {
  return recode('encodeURIComponent', text);
}

export function decodeURIComponent(text: string | null = 'undefined'): string {
  return recode('decodeURIComponent', text);
}

function recode(name: `${'en' | 'de'}codeURI${'' | 'Component'}`, text: string | null): string {
  try {
    return globalThis[name](String(text));
  } catch {
    throw numbered(URIError, 1052, `Invalid URI passed to ${name} function.`);
  }
}
