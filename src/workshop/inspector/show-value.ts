import { Instance } from '../../runtime/timeline/instance';

export const MAX_ITEMS = 40;
/** Also what ends a value that holds itself. */
export const MAX_NESTING = 2;

/** A variable's value as text. An array of arrays gets a line for each. */
export function showValue(value: unknown, nesting = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  if (value instanceof Instance) return value.path;
  if (typeof value !== 'object' || value === null) return String(value);
  if (nesting === MAX_NESTING) return Array.isArray(value) ? '[…]' : '{…}';

  const inner = (item: unknown): string => showValue(item, nesting + 1);
  if (!Array.isArray(value)) {
    return `{${listOf(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`, ', ')}}`;
  }
  const separator = nesting > 0 ? ',' : Array.isArray(value[0]) ? ',\n ' : ', ';
  return `[${listOf(value, inner, separator)}]`;
}

function listOf<T>(items: readonly T[], show: (item: T) => string, separator: string): string {
  const shown = items.slice(0, MAX_ITEMS).map(show);
  if (items.length > MAX_ITEMS) shown.push(`… ${items.length - MAX_ITEMS} more`);
  return shown.join(separator);
}
