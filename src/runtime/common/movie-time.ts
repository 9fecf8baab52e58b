/** The time and the date as scripts of any version see them. */
import { timers } from '../features/timers';
import type { Movie } from '../timeline/movie';

/** Where time passes by ticks, a script that waits for it in a loop gets a millisecond after this many looks. */
const LOOKS_PER_MILLISECOND = 5;
const LOOKS_BEFORE_TIME_MOVES = 20;
/** In Ruffle a date never creeps, nor does ActionScript 3's timer. Ours do only to end such a loop. */
export const LOOKS_OF_A_WAITING_LOOP = 10_000;

const DAYS = 'Sun Mon Tue Wed Thu Fri Sat';
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec';

/** Tells the movie's time. Where that passes by ticks, it creeps on for a script that keeps looking. */
export function creepingTime(movie: Movie, patience = LOOKS_BEFORE_TIME_MOVES): () => number {
  const clock = movie.use(timers);
  // Each event and each frame counts its own looks, and what it waited ends with it.
  let [looks, waited] = [0, 0];
  movie.listen({ update: () => void (looks = waited = 0) });
  return () => {
    if (clock.isRealTime) return clock.getTimer();
    if (++looks >= patience && looks % LOOKS_PER_MILLISECOND === 0) waited++;
    return clock.getTimer() + waited;
  };
}

/** Tells the real date while a player runs. Where time passes by ticks, it goes on from the last such. */
export function calendarOf(movie: Movie): () => Date {
  const clock = movie.use(timers);
  const timeNow = creepingTime(movie, LOOKS_OF_A_WAITING_LOOP);
  let dateAtZero = Date.now() - clock.getTimer();
  return () => {
    const time = timeNow();
    if (clock.isRealTime) dateAtZero = Date.now() - time;
    return new Date(dateAtZero + time);
  };
}

export const dayNames = (): string[] => DAYS.split(' ');
export const monthNames = (): string[] => MONTHS.split(' ');

/** Such as `Sat Feb 3 04:05:06 GMT+0100 2001`. */
export function formatDate(date: Date): string {
  if (Number.isNaN(date.getTime())) return 'Invalid Date';
  const time = date.toTimeString().split(' ', 2).join(' ');
  return `${dayNames()[date.getDay()]} ${monthNames()[date.getMonth()]} ${date.getDate()} ${time} ${date.getFullYear()}`;
}
