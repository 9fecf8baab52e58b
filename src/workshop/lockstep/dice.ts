/**
 * Flash's `random(n)`: a shift register whose state is hashed. Like Flash and Ruffle it takes its
 * seed from the date of its first use, in microseconds, so one clock gives both players one dice.
 */
export function flashDice(now: () => number): (n: number) => number {
  let register = 0;
  return (n) => {
    register ||= Math.imul(now(), 1000);
    register = (register >>> 1) ^ (register & 1 ? 0x48000000 : 0);
    return hash(Math.imul(register, 71)) % n;
  };
}

const LOW_31_BITS = 0x7fffffff;

function hash(value: number): number {
  const x = scramble(value);
  const cubic = Math.imul(x, Math.imul(Math.imul(x, x), 15731) + 789221) + 1376312589;
  return scramble((cubic & LOW_31_BITS) + x) & LOW_31_BITS;
}

function scramble(value: number): number {
  return (((value << 13) ^ value) - (value >> 21)) | 0;
}
