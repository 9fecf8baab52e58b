/**
 * What is known of a string that may come to be a name: its text, with marks where parts are unknown.
 * `'enemy' + i` is `enemy` and `DIGITS`.
 */
export type Pattern = string;

/** Any text. Alone it is a blind name, which inference follows only as far as `World.reaches` says. */
export const ANY_TEXT = '\ue000';
export const DIGITS = '\ue001';
/** Any name, and inference follows it to all of them. */
export const EVERY_NAME = '\ue002';

const MARKS = /[\ue000-\ue002]/;
/** A longer text is no name, and is not worth keeping. */
const LONGEST = 64;

export function isExact(pattern: Pattern): boolean {
  return !MARKS.test(pattern);
}

export function patternOf(text: string): Pattern {
  return text.length > LONGEST || !isExact(text) ? ANY_TEXT : text;
}

export function joinPatterns(a: Pattern, b: Pattern): Pattern {
  const joined = (a + b).replaceAll(EVERY_NAME, ANY_TEXT);
  const merged = joined.replace(/[\ue000\ue001]{2,}/g, (run) =>
    run.includes(ANY_TEXT) ? ANY_TEXT : DIGITS,
  );
  // A name that grows in a loop would give patterns without end.
  const short = merged.replace(/[\ue000\ue001][^/:.]*[\ue000\ue001]/g, (run) =>
    /^\ue001[^\ue000\ue001]*\ue001$/.test(run) ? run : ANY_TEXT,
  );
  return short.length > LONGEST ? ANY_TEXT : short;
}

/** Whether one name could fit both. When in doubt, it could. */
export function overlap(a: Pattern, b: Pattern): boolean {
  if (a === EVERY_NAME || b === EVERY_NAME) return true;
  return startAlike(a, b, 1) && startAlike(a, b, -1);
}

/** Compares from the start or from the end, as far as the first mark. Case may not matter. */
function startAlike(a: Pattern, b: Pattern, step: 1 | -1): boolean {
  for (let at = step > 0 ? 0 : -1; ; at += step) {
    const [one, other] = [a.at(at), b.at(at)];
    if (one === ANY_TEXT || other === ANY_TEXT) return true;
    if (one === DIGITS || other === DIGITS)
      return /^[-\d\ue001]$/.test((one === DIGITS ? other : one) ?? '');
    if (one === undefined || other === undefined) return one === other;
    if (one !== other && one.toLowerCase() !== other.toLowerCase()) return false;
  }
}
