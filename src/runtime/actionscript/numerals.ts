/**
 * Numbers as Flash writes and reads them. It works a digit at a time, in floating point, so its last
 * digit is not always JavaScript's.
 */

const SIGNIFICANT_DIGITS = 15;
const DECIMAL = /^\s*([+-]?)(?=[\d.])(\d*)(\.\d*)?(?:e([+-]?)(\d*))?/i;
const HEXADECIMAL = /^0x([+-]?)([\da-f]+)$/i;
const OCTAL = /^([+-]?)(0[0-7]*)$/;

/** Times a power of ten, which is built up by squaring. */
function scaled(value: number, power: number): number {
  let result = value;
  for (let bits = Math.abs(power), factor = 10; bits > 0; bits >>>= 1, factor *= factor) {
    if (bits & 1) result = power > 0 ? result * factor : result / factor;
  }
  return result;
}

/** Fifteen digits at most, with an exponent from 1e+15 up and below 0.00001. */
export function formatNumber(value: number): string {
  if ((value | 0) === value || !Number.isFinite(value)) return String(value);
  if (value < 0) return `-${formatNumber(-value)}`;
  let exponent = Math.floor(Math.log10(value));
  if (scaled(value, -exponent) < 1) exponent--;
  if (scaled(value, -exponent) >= 10) exponent++;

  let rest = scaled(value, -exponent);
  let digits = 0;
  for (let count = 0; count < SIGNIFICANT_DIGITS; count++) {
    digits = digits * 10 + Math.trunc(rest);
    rest = (rest % 1) * 10;
  }
  const rounded = Number(`${digits + Number(rest >= 5)}e${exponent - SIGNIFICANT_DIGITS + 1}`);
  if (exponent >= -5 && exponent < SIGNIFICANT_DIGITS) return String(rounded);
  const text = String(digits + Number(rest >= 5));
  const power = exponent + text.length - SIGNIFICANT_DIGITS;
  const mantissa = `${text.charAt(0)}.${text.slice(1)}`.replace(/\.?0*$/, '');
  return `${mantissa}e${power < 0 ? '' : '+'}${power}`;
}

/** The decimal number with which a text starts or, if `isWhole`, which it is. Else NaN. */
export function parseDecimal(text: string, isWhole = false): number {
  const [all, sign, whole = '', fraction = '', powerSign = '', power = ''] =
    DECIMAL.exec(text) ?? [];
  if (all === undefined || (isWhole && all !== text)) return NaN;
  // Flash reads on past a second point, as though it were not there.
  const more =
    all.endsWith(fraction) && power === '' ? /^[\d.]*/.exec(text.slice(all.length)) : null;
  const digits = whole + (fraction + (more?.[0] ?? '')).replaceAll('.', '');
  const first = whole.length - 1 + wrapped(powerSign, power, 10);
  let value = 0;
  for (let at = 0; at < digits.length; at++) value += scaled(Number(digits[at]), (first - at) | 0);
  return sign === '-' ? -value : value;
}

export function parseNumber(text: string, version: number): number {
  if (version < 5) return parseDecimal(text) || 0;
  if (version >= 6) {
    const hexadecimal = HEXADECIMAL.exec(text);
    const [, sign = '', digits] = hexadecimal ?? OCTAL.exec(text) ?? [];
    if (digits !== undefined) return wrapped(sign, digits, hexadecimal ? 16 : 8);
  }
  return parseDecimal(text, true);
}

/** A whole number, kept in 32 bits. */
function wrapped(sign: string, digits: string, radix: number): number {
  let value = 0;
  for (const digit of digits) value = (value * radix + parseInt(digit, radix)) | 0;
  return sign === '-' ? -value | 0 : value;
}
