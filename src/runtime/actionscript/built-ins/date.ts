import { calendarOf, formatDate } from '../../common/movie-time';
import { toNumber } from '../convert';
import { ADDS_AS_TEXT } from '../operators';
import type { ScriptObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, prototypeNamed } from './define';

const FIELDS = [
  'FullYear',
  'Month',
  'Date',
  'Hours',
  'Minutes',
  'Seconds',
  'Milliseconds',
] as const;

type DateMethod = (this: Date, ...args: number[]) => number;

/** The arguments up to the first that is undefined, as numbers. */
function numbersIn(args: unknown[]): number[] {
  const end = args.indexOf(undefined);
  return args.slice(0, end < 0 ? undefined : end).map(toNumber);
}

function fullYear(year: number): number {
  return year < 100 ? year + 1900 : year;
}

export const dateClass: BuiltIn = (realm) => {
  const dates = new WeakMap<object, Date>();
  const now = calendarOf(realm.movie);

  defineBuiltInClass('Date', {
    call: () => formatDate(now()),
    construct(...args: unknown[]) {
      const [first, month, ...rest] = numbersIn(args);
      const moment = first === undefined ? now() : new Date(first);
      dates.set(
        this,
        month === undefined ? moment : new Date(fullYear(first ?? 0), month, ...rest),
      );
      this[ADDS_AS_TEXT] = true;
    },
    statics: {
      UTC(...args: unknown[]) {
        const [year = 0, ...rest] = numbersIn(args);
        return rest.length > 0 ? Date.UTC(fullYear(year), ...rest) : undefined;
      },
    },
  });

  const add = (name: string, work: (date: Date, args: number[]) => unknown): void => {
    function method(this: ScriptObject, ...args: unknown[]): unknown {
      const date = dates.get(this);
      return date && work(date, numbersIn(args));
    }
    define(prototypeNamed('Date'), { [name]: method });
  };
  const borrow = (name: string): void => {
    const method = Reflect.get(Date.prototype, name) as DateMethod;
    add(name, (date, args) => method.apply(date, args));
  };
  ['getTime', 'setTime', 'getTimezoneOffset', 'valueOf', 'getDay', 'getUTCDay'].forEach(borrow);
  for (const verb of ['get', 'set', 'getUTC', 'setUTC']) {
    for (const field of FIELDS) borrow(verb + field);
  }
  add('getYear', (date) => date.getFullYear() - 1900);
  add('getUTCYear', (date) => date.getUTCFullYear() - 1900);
  add('setYear', (date, [year = NaN]) => date.setFullYear(year < 0 ? year : fullYear(year)));
  add('toString', formatDate);
};
