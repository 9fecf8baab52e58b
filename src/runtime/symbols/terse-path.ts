import type { Segment } from './art';

const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30];

/**
 * Reads path data as `import` writes it: absolute M, L and Q, each with its letter, and single spaces.
 * A movie reads all of its art before its first frame, and this is several times as quick as a full
 * reader. For any other data it gives undefined.
 */
export function tersePath(data: string): Segment[] | undefined {
  let at = 0;
  let isTerse = data.startsWith('M');

  function number(): number {
    const isNegative = data.charCodeAt(at) === MINUS;
    if (isNegative) at++;
    const start = at;
    let whole = 0;
    let divisor = 0;
    for (; at < data.length; at++) {
      const code = data.charCodeAt(at);
      if (code === POINT && divisor === 0 && at > start) divisor = 1;
      else if (code < ZERO || code > ZERO + 9) break;
      else {
        whole = whole * 10 + code - ZERO;
        divisor *= 10;
      }
    }
    // Up to fifteen digits, one division rounds exactly as reading the decimal would.
    if (at === start || at - start > 15) isTerse = false;
    return (isNegative ? -whole : whole) / (divisor || 1);
  }

  function another(): number {
    if (data.charCodeAt(at++) !== SPACE) isTerse = false;
    return number();
  }

  const segments: Segment[] = [];
  while (isTerse && at < data.length) {
    const letter = data[at++];
    if (letter === 'Q') segments.push([letter, number(), another(), another(), another()]);
    else if (letter === 'L' || letter === 'M') segments.push([letter, number(), another()]);
    else isTerse = false;
  }
  return isTerse ? segments : undefined;
}
