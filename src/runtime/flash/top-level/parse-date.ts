import { dayNames, monthNames } from '../../common/movie-time';
import { type Value, toText } from '../language';

interface Fields {
  year?: number;
  month?: number;
  day?: number;
  /** Each in minutes or seconds. */
  seconds?: number;
  minutesEast?: number;
  isAfternoon?: boolean;
}

/** `Date.parse`. It takes words such as `Apr`, `12`, `2006`, `15:30:17` and `GMT-0700`, in any order. */
export function parseDate(text: Value): number {
  const fields: Fields = {};
  for (const word of toText(text).match(/[^\s,]+/g) ?? []) {
    const found = fieldsIn(word);
    if (!found || Object.keys(found).some((name) => name !== 'month' && name in fields)) return NaN;
    Object.assign(fields, found);
  }
  const { year = NaN, month = NaN, day = NaN, minutesEast, isAfternoon } = fields;
  let { seconds = 0 } = fields;
  if (isAfternoon !== undefined) seconds = (seconds % 43_200) + (isAfternoon ? 43_200 : 0);
  if (minutesEast === undefined) return new Date(year, month, day, 0, 0, seconds).getTime();
  return Date.UTC(year, month, day, 0, -minutesEast, seconds);
}

function fieldsIn(word: string): Fields | undefined {
  if (dayNames().includes(word)) return {};
  if (monthNames().includes(word)) return { month: monthNames().indexOf(word) };
  if (word === 'AM' || word === 'PM') return { isAfternoon: word === 'PM' };
  // No day of a month is as large as the first year.
  if (/^\d+$/.test(word)) return +word < 70 ? { day: +word } : { year: +word };
  if (/^\d+:\d+(:\d+)?$/.test(word)) {
    const [hours = 0, minutes = 0, seconds = 0] = word.split(':').map(Number);
    return { seconds: (hours * 60 + minutes) * 60 + seconds };
  }
  if (/^\w+\/\d+\/\d+$/.test(word)) {
    const numberOf = (part: string): number => monthNames().indexOf(part) + 1 || Number(part);
    const [first = 0, second = 0, third = 0] = word.split('/').map(numberOf);
    if (first >= 70) return { year: first, month: second - 1, day: third };
    return { month: first - 1, day: second, year: third };
  }
  const [zone, sign, hours = 0, minutes = 0] =
    /^(?:GMT|UTC)(?:([+-])(\d\d)(\d\d))?$/.exec(word) ?? [];
  return zone ? { minutesEast: (sign === '-' ? -1 : 1) * (+hours * 60 + +minutes) } : undefined;
}
