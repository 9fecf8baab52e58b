import { calendarOf, formatDate } from '../../common/movie-time';
import * as api from '../api';
import { CONVERT, type Value, defineClass, perMovie, running, toNumber } from '../language';
import { parseDate } from './parse-date';

const NativeDate = globalThis.Date;
const calendar = perMovie(() => calendarOf(running.movie));

type Parts = [year: number, month: number];
type Setter = Extract<keyof globalThis.Date, `set${string}`>;

/** @dynamic */
export class Date {
  static {
    defineClass(this, api.Date);
  }

  static [CONVERT](): string {
    return new Date().toString();
  }

  static parse(text: Value): number {
    return parseDate(text);
  }

  static UTC(year: unknown, month: unknown, ...rest: unknown[]): number {
    return NativeDate.UTC(...(numbersIn([year, month, ...rest]) as Parts));
  }

  readonly #date: globalThis.Date;

  /** With no arguments, it is now by the movie's clock. */
  constructor(...parts: unknown[]) {
    const [only] = parts;
    if (parts.length === 0) this.#date = calendar()();
    else if (parts.length > 1) this.#date = new NativeDate(...(numbersIn(parts) as Parts));
    else this.#date = new NativeDate(typeof only === 'string' ? parseDate(only) : toNumber(only));
  }

  get time(): number {
    return this.#date.getTime();
  }
  set time(value: number) {
    this.#date.setTime(value);
  }

  get timezoneOffset(): number {
    return this.#date.getTimezoneOffset();
  }

  get day(): number {
    return this.#date.getDay();
  }

  get dayUTC(): number {
    return this.#date.getUTCDay();
  }

  get fullYear(): number {
    return this.#date.getFullYear();
  }
  set fullYear(value: number) {
    this.#date.setFullYear(value);
  }

  get fullYearUTC(): number {
    return this.#date.getUTCFullYear();
  }
  set fullYearUTC(value: number) {
    this.#date.setUTCFullYear(value);
  }

  get month(): number {
    return this.#date.getMonth();
  }
  set month(value: number) {
    this.#date.setMonth(value);
  }

  get monthUTC(): number {
    return this.#date.getUTCMonth();
  }
  set monthUTC(value: number) {
    this.#date.setUTCMonth(value);
  }

  get date(): number {
    return this.#date.getDate();
  }
  set date(value: number) {
    this.#date.setDate(value);
  }

  get dateUTC(): number {
    return this.#date.getUTCDate();
  }
  set dateUTC(value: number) {
    this.#date.setUTCDate(value);
  }

  get hours(): number {
    return this.#date.getHours();
  }
  set hours(value: number) {
    this.#date.setHours(value);
  }

  get hoursUTC(): number {
    return this.#date.getUTCHours();
  }
  set hoursUTC(value: number) {
    this.#date.setUTCHours(value);
  }

  get minutes(): number {
    return this.#date.getMinutes();
  }
  set minutes(value: number) {
    this.#date.setMinutes(value);
  }

  get minutesUTC(): number {
    return this.#date.getUTCMinutes();
  }
  set minutesUTC(value: number) {
    this.#date.setUTCMinutes(value);
  }

  get seconds(): number {
    return this.#date.getSeconds();
  }
  set seconds(value: number) {
    this.#date.setSeconds(value);
  }

  get secondsUTC(): number {
    return this.#date.getUTCSeconds();
  }
  set secondsUTC(value: number) {
    this.#date.setUTCSeconds(value);
  }

  get milliseconds(): number {
    return this.#date.getMilliseconds();
  }
  set milliseconds(value: number) {
    this.#date.setMilliseconds(value);
  }

  get millisecondsUTC(): number {
    return this.#date.getUTCMilliseconds();
  }
  set millisecondsUTC(value: number) {
    this.#date.setUTCMilliseconds(value);
  }

  getTime(): number {
    return this.time;
  }

  setTime(...parts: unknown[]): number {
    return this.#set('setTime', parts);
  }

  getTimezoneOffset(): number {
    return this.timezoneOffset;
  }

  getDay(): number {
    return this.day;
  }

  getUTCDay(): number {
    return this.dayUTC;
  }

  getFullYear(): number {
    return this.fullYear;
  }

  setFullYear(...parts: unknown[]): number {
    return this.#set('setFullYear', parts);
  }

  getUTCFullYear(): number {
    return this.fullYearUTC;
  }

  setUTCFullYear(...parts: unknown[]): number {
    return this.#set('setUTCFullYear', parts);
  }

  getMonth(): number {
    return this.month;
  }

  setMonth(...parts: unknown[]): number {
    return this.#set('setMonth', parts);
  }

  getUTCMonth(): number {
    return this.monthUTC;
  }

  setUTCMonth(...parts: unknown[]): number {
    return this.#set('setUTCMonth', parts);
  }

  getDate(): number {
    return this.date;
  }

  setDate(...parts: unknown[]): number {
    return this.#set('setDate', parts);
  }

  getUTCDate(): number {
    return this.dateUTC;
  }

  setUTCDate(...parts: unknown[]): number {
    return this.#set('setUTCDate', parts);
  }

  getHours(): number {
    return this.hours;
  }

  setHours(...parts: unknown[]): number {
    return this.#set('setHours', parts);
  }

  getUTCHours(): number {
    return this.hoursUTC;
  }

  setUTCHours(...parts: unknown[]): number {
    return this.#set('setUTCHours', parts);
  }

  getMinutes(): number {
    return this.minutes;
  }

  setMinutes(...parts: unknown[]): number {
    return this.#set('setMinutes', parts);
  }

  getUTCMinutes(): number {
    return this.minutesUTC;
  }

  setUTCMinutes(...parts: unknown[]): number {
    return this.#set('setUTCMinutes', parts);
  }

  getSeconds(): number {
    return this.seconds;
  }

  setSeconds(...parts: unknown[]): number {
    return this.#set('setSeconds', parts);
  }

  getUTCSeconds(): number {
    return this.secondsUTC;
  }

  setUTCSeconds(...parts: unknown[]): number {
    return this.#set('setUTCSeconds', parts);
  }

  getMilliseconds(): number {
    return this.milliseconds;
  }

  setMilliseconds(...parts: unknown[]): number {
    return this.#set('setMilliseconds', parts);
  }

  getUTCMilliseconds(): number {
    return this.millisecondsUTC;
  }

  setUTCMilliseconds(...parts: unknown[]): number {
    return this.#set('setUTCMilliseconds', parts);
  }

  valueOf(): number {
    return this.time;
  }

  toString(): string {
    return formatDate(this.#date);
  }

  toDateString(): string {
    return this.#format('$1 $4');
  }

  toTimeString(): string {
    return this.#format('$2 $3');
  }

  toLocaleDateString(): string {
    return this.toDateString();
  }

  toLocaleTimeString(): string {
    const hour = String(this.hours % 12 || 12).padStart(2, '0');
    return this.#format('$2').replace(/^\d\d(.*)/, `${hour}$1 ${this.hours < 12 ? 'AM' : 'PM'}`);
  }

  toLocaleString(): string {
    return this.#format(`$1 $4 ${this.toLocaleTimeString()}`);
  }

  toUTCString(): string {
    const form = /^(\w+), 0?(\d+) (\w+) (\S+) (\S+) GMT$/;
    return this.#date.toUTCString().replace(form, '$1 $3 $2 $5 $4 UTC');
  }

  /** @prototype */
  toJSON(): string {
    return this.toString();
  }

  /** `$1` to `$4` are the day, the time, the zone and the year. */
  #format(template: string): string {
    return formatDate(this.#date).replace(/^(.+) (\S+) (GMT\S*) (\S+)$/, template);
  }

  #set(setter: Setter, parts: Value[]): number {
    return this.#date[setter](...(numbersIn(parts) as [number]));
  }
}

function numbersIn(parts: Value[]): number[] {
  return parts.map((part) => toNumber(part));
}
