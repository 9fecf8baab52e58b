/** What arrays and vectors do alike. Unlike JavaScript's, these methods do not pass over holes. */
import { type ScriptFunction, type Value, callOn, get, invoke, toText } from '../language';

type List = ArrayLike<Value>;

/** A hole shows what `Array.prototype` has at that index. */
export function elementAt(list: List, index: number): Value {
  return index in list ? list[index] : get(list, index);
}

export function elementsOf(list: List, start = 0, end = list.length): Value[] {
  return Array.from({ length: end - start }, (_, at): unknown => elementAt(list, start + at));
}

/** The index that a key such as 3 or '3' stands for. */
export function indexIn(key: unknown): number | undefined {
  if (typeof key === 'number') return key >>> 0 === key ? key + 0 : undefined;
  return typeof key === 'string' && String(+key >>> 0) === key ? +key : undefined;
}

/** A negative index counts from the end. */
export function clampIndex(index: number, length: number): number {
  const whole = Math.trunc(index) || 0;
  return whole < 0 ? Math.max(0, length + whole) : Math.min(whole, length);
}

/** Asks a callback about each element that there is at first, for as long as the caller reads on. */
export function* answers(
  list: List,
  callback: ScriptFunction | null,
  self: Value,
): Generator<[answer: Value, element: Value], void, void> {
  for (let index = 0, { length } = list; callback && index < length; index++) {
    const element: unknown = elementAt(list, index);
    yield [callOn(callback, self, [element, index, list]), element];
  }
}

export function hasAnswer(wanted: boolean, ...question: Parameters<typeof answers>): boolean {
  for (const [answer] of answers(...question)) if (Boolean(answer) === wanted) return true;
  return false;
}

export function mapped(...question: Parameters<typeof answers>): Value[] {
  return Array.from(answers(...question), ([answer]): unknown => answer);
}

export function filtered(...question: Parameters<typeof answers>): Value[] {
  return [...answers(...question)].filter(([answer]) => answer).map(([, one]): unknown => one);
}

export function localeTextOf(list: List): string {
  const textOf = (value: unknown): string =>
    toText(value === null || value === undefined ? value : invoke(value, 'toLocaleString'));
  return elementsOf(list).map(textOf).join(',');
}
