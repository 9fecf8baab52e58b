/** Numbers as Flash writes and reads them. */

const SIGNIFICANT_DIGITS = 15;
const DECIMAL = /^\s*([+-]?(?:\d+\.?\d*|\.\d*))(?:e([+-]?)(\d*))?/i;
const HEXADECIMAL = /^0x([+-]?)([\da-f]+)$/i;
const OCTAL = /^([+-]?)(0[0-7]*)$/;

/** Fifteen digits at most, with an exponent from 1e+15 up and below 0.00001. */
export function formatNumber(value: number): string {
  if ((value | 0) === value || !Number.isFinite(value)) return String(value);
  const [digits = '', power = ''] = value.toExponential(SIGNIFICANT_DIGITS - 1).split('e');
  const exponent = Number(power);
  if (exponent >= -5 && exponent < SIGNIFICANT_DIGITS) return String(Number(`${digits}e${power}`));
  return `${digits.replace(/\.?0*$/, '')}e${power}`;
}

/** The decimal number with which a text starts or, if `isWhole`, which it is. Else NaN. */
export function parseDecimal(text: string, isWhole = false): number {
  const [all, digits = '', sign = '', exponent = ''] = DECIMAL.exec(text) ?? [];
  if (all === undefined || (isWhole && all !== text)) return NaN;
  // A lone point counts as 0, and the exponent is kept in 32 bits.
  const mantissa = digits.endsWith('.') ? `${digits}0` : digits;
  return Number(`${mantissa}e${wrapped(sign, exponent, 10)}`);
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

function wrapped(sign: string, digits: string, radix: number): number {
  let value = 0;
  for (const digit of digits) value = (value * radix + parseInt(digit, radix)) | 0;
  return sign === '-' ? -value | 0 : value;
}
