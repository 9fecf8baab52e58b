/** `Array.sort` and `Array.sortOn`. */
import { toInteger, toNumber, toText } from '../convert';
import { apply } from '../functions';
import { array } from '../objects';
import { storedValue } from '../properties';
import { running } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { elementsOf, putElements } from './elements';

export const SORT_OPTIONS = {
  CASEINSENSITIVE: 1,
  DESCENDING: 2,
  UNIQUESORT: 4,
  RETURNINDEXEDARRAY: 8,
  NUMERIC: 16,
};
const { CASEINSENSITIVE, DESCENDING, UNIQUESORT, RETURNINDEXEDARRAY, NUMERIC } = SORT_OPTIONS;

type Comparison = (a: unknown, b: unknown) => number;

export function sort(list: ScriptObject, args: unknown[]): unknown {
  const [first, second] = args;
  if (args.length > 0 && !isObject(first) && typeof first !== 'number') return undefined;
  const options = toInteger([second, first, 0].find((option) => typeof option === 'number'));
  const ascending = byOptions(options & ~DESCENDING);
  const compare: Comparison = isObject(first)
    ? (a, b) => toNumber(apply(first, undefined, [a, b]))
    : ascending;
  const elements = elementsOf(list);
  const order = sortedIndices(elements, compare);
  if (options & DESCENDING) order.reverse();
  return finish(list, elements, order, options, ascending);
}

export function sortOn(list: ScriptObject, args: unknown[]): unknown {
  const [fields, given] = args;
  if (args.length === 0) return undefined;
  const names = (
    !isObject(fields) ? [fields] : Array.isArray(fields) ? elementsOf(fields) : []
  ).map((name) => running.spell(toText(name)));
  if (Array.isArray(fields) && names.length === 0) return list;
  const each =
    isObject(given) && Array.isArray(given) && Array.isArray(fields) ? elementsOf(given) : [];
  const isShared = Array.isArray(fields) ? !isObject(given) : typeof given === 'number';
  const options = names.map((_, index) =>
    toInteger(each.length === names.length ? each[index] : isShared ? given : 0),
  );
  const comparisons = options.map(byOptions);
  const [main = 0] = options;

  const compare: Comparison = (a, b) => {
    if (!isObject(a) || !isObject(b) || names.length === 0) return byOptions(main)(a, b);
    for (const [index, name] of names.entries()) {
      const result = comparisons[index]?.(storedValue(a, name), storedValue(b, name));
      if (result) return result;
    }
    return 0;
  };
  const elements = elementsOf(list);
  return finish(list, elements, sortedIndices(elements, compare), main, compare);
}

function byOptions(options: number): Comparison {
  const sign = options & DESCENDING ? -1 : 1;
  const textOf = (value: unknown): string =>
    options & CASEINSENSITIVE ? toText(value).toLowerCase() : toText(value);
  return (a, b) => {
    const areNumbers = options & NUMERIC && typeof a === 'number' && typeof b === 'number';
    const [left, right] = areNumbers ? [a, b] : [textOf(a), textOf(b)];
    return left < right ? -sign : left > right ? sign : 0;
  };
}

function finish(
  list: ScriptObject,
  elements: unknown[],
  order: number[],
  options: number,
  compare: Comparison,
): unknown {
  const sorted = order.map((index) => elements[index]);
  const repeats = (element: unknown, at: number): boolean =>
    at > 0 && compare(sorted[at - 1], element) === 0;
  if (options & UNIQUESORT && sorted.some(repeats)) return 0;
  if (options & RETURNINDEXEDARRAY) return array(order);
  putElements(list, 0, sorted);
  return list;
}

/**
 * A quicksort about each range's first element, as Flash's is. It is not stable, and movies can
 * tell: by the order of equal elements, and by shuffling with a random comparison.
 */
function sortedIndices(elements: unknown[], compare: Comparison): number[] {
  const order = elements.map((_, index) => index);
  const valueAt = (at: number): unknown => elements[order[at] ?? 0];
  const swap = (a: number, b: number): void => {
    [order[a], order[b]] = [order[b] ?? 0, order[a] ?? 0];
  };
  const ranges: [first: number, last: number][] = [[0, order.length - 1]];
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    const [first, last] = range;
    if (first >= last) continue;
    const belongsBefore = (at: number): boolean => {
      running.step();
      return compare(valueAt(first), valueAt(at)) > 0;
    };
    let [up, down] = [first + 1, last];
    do {
      while (up < down && belongsBefore(up)) up++;
      while (down > first && !belongsBefore(down)) down--;
      swap(up < down ? up : first, down);
    } while (up < down);
    ranges.push([down + 1, last], [first, down - 1]);
  }
  return order;
}
