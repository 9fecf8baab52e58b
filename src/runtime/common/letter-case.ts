/**
 * Flash changes case a character at a time, by tables older than JavaScript's. These differences come
 * from a trace of every letter that Ruffle's contributors recorded.
 */

/** From the first character to the last, each is so far from its other case. */
type Shift = readonly [first: number, last: number, by: number];

const GEORGIAN = 0x30;

const DOWNWARD: readonly Shift[] = [
  [0x130, 0x130, 0x69 - 0x130], // İ
  [0x3a2, 0x3a2, 0x20],
  [0x10a0, 0x10c5, GEORGIAN],
];

const UPWARD: readonly Shift[] = [
  [0xb5, 0xb5, 0], // µ
  [0x3c2, 0x3c2, -0x20], // ς
  [0x3f2, 0x3f2, 0x3a3 - 0x3f2], // ϲ
  [0x10d0, 0x10ff, 0], // Georgian had no capitals.
  // Greek with an iota below.
  ...[0x1f80, 0x1f90, 0x1fa0].map((first): Shift => [first, first + 7, 8]),
  ...[0x1fb3, 0x1fc3, 0x1ff3].map((code): Shift => [code, code, 9]),
];

export function lowerCase(text: string): string {
  return recased(text, DOWNWARD, (some) => some.toLowerCase());
}

export function upperCase(text: string): string {
  return recased(text, UPWARD, (some) => some.toUpperCase());
}

function recased(text: string, shifts: readonly Shift[], change: (text: string) => string): string {
  if (/^\p{ASCII}*$/u.test(text)) return change(text);
  return text.replace(/[^]/g, (unit) => {
    const code = unit.charCodeAt(0);
    const shift = shifts.find(([first, last]) => first <= code && code <= last);
    if (shift) return String.fromCharCode(code + shift[2]);
    return change(unit).length === 1 ? change(unit) : unit;
  });
}
