import { timers } from '../../features/timers';
import { toNumber } from '../convert';
import { ADDS_AS_TEXT } from '../operators';
import type { ScriptObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, prototypeNamed } from './define';
import { creepingTime } from './intervals';

const FIELDS = [
  'FullYear',
  'Month',
  'Date',
  'Hours',
  'Minutes',
  'Seconds',
  'Milliseconds',
] as const;
const DAYS = 'Sun Mon Tue Wed Thu Fri Sat'.split(' ');
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** In Ruffle a date never creeps, so ours does only to end such a loop. */
const LOOKS_OF_A_WAITING_LOOP = 10_000;

type DateMethod = (this: Date, ...args: number[]) => number;

/** Such as `Sat Feb 3 04:05:06 GMT+0100 2001`. */
function format(date: Date): string {
  if (Number.isNaN(date.getTime())) return 'Invalid Date';
  const time = date.toTimeString().split(' ', 2).join(' ');
  return `${DAYS[date.getDay()]} ${MONTHS[date.getMonth()]} ${date.getDate()} ${time} ${date.getFullYear()}`;
}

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
  const clock = realm.movie.use(timers);
  const timeNow = creepingTime(realm, LOOKS_OF_A_WAITING_LOOP);
  let dateAtZero = Date.now();

  /** The real date while a player runs. Where time passes by ticks, it goes on from the last such. */
  function now(): Date {
    const time = timeNow();
    if (clock.isRealTime) dateAtZero = Date.now() - time;
    return new Date(dateAtZero + time);
  }

  defineBuiltInClass('Date', {
    call: () => format(now()),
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
  add('toString', format);
};
