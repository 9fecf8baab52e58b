/**
 * `Array.sort` and `Array.sortOn`. Each turns its arguments into a request, which `carryOut` serves.
 * What Flash makes of odd arguments was found out by Ruffle's contributors.
 */
import { toInteger, toNumber, toText } from '../convert';
import { apply } from '../functions';
import { array } from '../objects';
import { storedValue } from '../properties';
import { running } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { elementsOf, putElements } from './elements';
import { quicksort } from './quicksort';

export const SORT_OPTIONS = {
  CASEINSENSITIVE: 1,
  DESCENDING: 2,
  UNIQUESORT: 4,
  RETURNINDEXEDARRAY: 8,
  NUMERIC: 16,
};

interface Request {
  readonly options: number;
  /** Above 0 where `a` belongs after `b`. */
  readonly order: (a: unknown, b: unknown) => number;
  readonly areTied: (a: unknown, b: unknown) => boolean;
  readonly isReversed: boolean;
}

interface Field {
  readonly name: string;
  readonly options: number;
}

export function sort(list: ScriptObject, args: unknown[]): unknown {
  const [how] = args;
  if (args.length > 0 && typeof how !== 'number' && !isObject(how)) return undefined;
  const options = toInteger(args.slice(0, 2).findLast((arg) => typeof arg === 'number') ?? 0);
  return carryOut(list, {
    options,
    order: (a, b) =>
      isObject(how) ? toNumber(apply(how, undefined, [a, b])) : rising(a, b, options),
    // A script's own comparison has no say in this.
    areTied: (a, b) => rising(a, b, options) === 0,
    isReversed: has(options, 'DESCENDING'),
  });
}

export function sortOn(list: ScriptObject, args: unknown[]): unknown {
  if (args.length === 0) return undefined;
  const fields = fieldsOf(args[0], args[1]);
  if (fields.length === 0 && Array.isArray(args[0])) return list;
  const options = fields[0]?.options ?? 0;
  const order = (a: unknown, b: unknown): number => {
    if (fields.length === 0 || !isObject(a) || !isObject(b)) return directed(a, b, options);
    return fields.reduce(
      (result, field) =>
        result || directed(storedValue(a, field.name), storedValue(b, field.name), field.options),
      0,
    );
  };
  return carryOut(list, {
    options,
    order,
    areTied: (a, b) => order(a, b) === 0,
    isReversed: false,
  });
}

/** Several names take a list of options that is just as long, or one value for them all. */
function fieldsOf(names: unknown, options: unknown): Field[] {
  const field = (name: unknown, own: unknown): Field => ({
    name: running.spell(toText(name)),
    options: toInteger(own),
  });
  if (!isObject(names)) return [field(names, typeof options === 'number' ? options : 0)];
  if (!Array.isArray(names)) return [];
  const isList = isObject(options) && Array.isArray(options) && options.length === names.length;
  const each = isList && elementsOf(options);
  const shared = isObject(options) ? 0 : options;
  return elementsOf(names).map((name, index) => field(name, each ? each[index] : shared));
}

function carryOut(list: ScriptObject, { options, order, areTied, isReversed }: Request): unknown {
  const entries = elementsOf(list).map((value, index) => ({ value, index }));
  quicksort(entries, (a, b) => {
    running.step();
    return order(a.value, b.value) > 0;
  });
  if (isReversed) entries.reverse();
  const values = entries.map(({ value }) => value);
  if (has(options, 'UNIQUESORT') && values.slice(1).some((next, at) => areTied(values[at], next))) {
    return 0;
  }
  if (has(options, 'RETURNINDEXEDARRAY')) return array(entries.map(({ index }) => index));
  putElements(list, 0, values);
  return list;
}

function directed(a: unknown, b: unknown, options: number): number {
  return rising(a, b, options) * (has(options, 'DESCENDING') ? -1 : 1);
}

/** Even with `NUMERIC`, only two numbers are compared as numbers. NaN is tied with any. */
function rising(a: unknown, b: unknown, options: number): number {
  if (has(options, 'NUMERIC') && typeof a === 'number' && typeof b === 'number') return a - b || 0;
  let [first, second] = [toText(a), toText(b)];
  if (has(options, 'CASEINSENSITIVE'))
    [first, second] = [first.toLowerCase(), second.toLowerCase()];
  return Number(first > second) - Number(first < second);
}

function has(options: number, name: keyof typeof SORT_OPTIONS): boolean {
  return (options & SORT_OPTIONS[name]) !== 0;
}
