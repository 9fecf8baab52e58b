/** `sort` and `sortOn`, for arrays and vectors. */
import { lowerCase } from '../../common/letter-case';
import { type Value, callOn, get, running, toNumber, toText, uint } from '../language';
import { quicksort } from './quicksort';

const CASEINSENSITIVE = 1;
const DESCENDING = 2;
const UNIQUESORT = 4;
export const RETURNINDEXEDARRAY = 8;
const NUMERIC = 16;

type Order = (a: Value, b: Value) => number;

export interface Sorting {
  readonly options: number;
  readonly order: Order;
}

/** `sort` takes a function, options, or both. */
export function sortingBy(list: object, args: unknown[]): Sorting {
  const [first, second] = args;
  if (typeof first !== 'function') return { options: uint(first), order: orderOf(uint(first)) };
  const options = uint(second);
  // Before SWF 13 the answer is cut to a whole number, so that 0.5 is a tie.
  const read = running.movie.swfVersion < 13 ? (answer: Value) => answer | 0 : toNumber;
  return { options, order: directed(options, (a, b) => read(callOn(first, list, [a, b]))) };
}

/** `sortOn` takes a name or several, and options for all or for each. */
export function sortingOn(names: Value, given: Value): Sorting {
  const fields: unknown[] = Array.isArray(names) ? names : typeof names === 'string' ? [names] : [];
  const each = (Array.isArray(given) ? given : [given]).map((one) => uint(one));
  const keys = fields.map((field, at) => ({
    name: toText(field),
    order: orderOf(each[at] ?? each.at(-1) ?? 0),
  }));
  const order: Order = (a, b) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return keys.reduce((result, key) => result || key.order(get(a, key.name), get(b, key.name)), 0);
  };
  return { options: each[0] ?? 0, order };
}

/** The indices in sorted order, or undefined if there is a tie where none is allowed. */
export function sortedIndices(
  values: unknown[],
  { options, order }: Sorting,
): number[] | undefined {
  const indices = [...values.keys()];
  let ties = 0;
  quicksort(indices, (first, second) => {
    const [a, b] = [values[first], values[second]];
    const result =
      a === undefined || b === undefined
        ? Number(a === undefined) - Number(b === undefined)
        : order(a, b);
    if (!result) ties++;
    return result;
  });
  return options & UNIQUESORT && ties > 0 ? undefined : indices;
}

function orderOf(options: number): Order {
  if (options & NUMERIC) {
    return directed(options, running.movie.swfVersion < 11 ? byOverflowingNumber : byNumber);
  }
  const read = options & CASEINSENSITIVE ? (value: Value) => lowerCase(toText(value)) : toText;
  return directed(options, (a, b) => compare(read(a), read(b)));
}

function directed(options: number, order: Order): Order {
  return options & DESCENDING ? (a, b) => -order(a, b) : order;
}

function compare<Kind>(a: Kind, b: Kind): number {
  return Number(a > b) - Number(a < b);
}

/** NaN comes last. */
function byNumber(a: Value, b: Value): number {
  const [first, second] = [toNumber(a), toNumber(b)];
  return compare(first, second) || compare(Number.isNaN(first), Number.isNaN(second));
}

/** Before SWF 11, whole numbers that fit in 29 bits are subtracted in 29 bits. */
function byOverflowingNumber(a: Value, b: Value): number {
  const fits = (value: unknown): value is number =>
    typeof value === 'number' && (value << 3) >> 3 === value;
  return fits(a) && fits(b) ? (a - b) << 3 : byNumber(a, b);
}
