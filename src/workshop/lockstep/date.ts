/** Noon on the first day of 2005, when most of these movies were new. */
const FIRST_DATE = Date.UTC(2005, 0, 1, 12);

/** The date in a run, some time after its frame 1. Ruffle seeds its dice from the date. */
export function dateAt(seed: number, milliseconds: number): number {
  // A hair over, since both players add the time up frame by frame, in their own ways.
  return FIRST_DATE + seed + Math.floor(milliseconds + 1e-6);
}

/** Runs inside a player's frame, and makes `now` the present of all its dates. */
export function replaceDate(now: () => number): void {
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, Wanted) =>
      Reflect.construct(Real, given.length > 0 ? given : [now()], Wanted) as Date,
  });
}
