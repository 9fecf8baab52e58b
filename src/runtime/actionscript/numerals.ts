/**
 * Numbers as Flash writes and reads them. Its arithmetic rounds at every step, so its last digit is
 * not always JavaScript's. Ruffle's contributors found out what those steps are, and which odd
 * numerals Flash accepts.
 */

const PRECISION = 15;
/** The powers of ten that are written out in full. */
const PLAIN = { least: -5, most: 14 };

const NUMERAL = /^\s*([+-]?)([\d.]+)(?:e([+-]?)(\d*))?/i;
/** From SWF 6. The prefixes are those that `BigInt` reads. */
const INTEGER_FORMS = [
  { prefix: '0x', pattern: /^0x([+-]?)([\da-f]+)$/i },
  { prefix: '0o', pattern: /^([+-]?)(0[0-7]*)$/ },
];

/** 10, 100, 10,000 and so on: one for each bit of an exponent. */
const SQUARES: number[] = [];
for (let square = 10; SQUARES.length < 32; square *= square) SQUARES.push(square);

function movePoint(value: number, places: number): number {
  let [moved, bits] = [value, Math.abs(places)];
  for (const square of SQUARES) {
    if (bits === 0) break;
    if (bits % 2 === 1) moved = places < 0 ? moved / square : moved * square;
    bits >>>= 1;
  }
  return moved;
}

export function formatNumber(value: number): string {
  if (value === (value | 0) || !Number.isFinite(value)) return String(value);
  const size = Math.abs(value);
  const power = leadingPower(size);
  const figures = leadingFigures(movePoint(size, -power));
  const sign = value < 0 ? '-' : '';
  // A double holds fifteen figures exactly, so JavaScript can lay them out.
  if (power >= PLAIN.least && power <= PLAIN.most) {
    return sign + String(Number(`${figures}e${power + 1 - PRECISION}`));
  }
  const [mantissa, carry] = figures.toExponential().split('e');
  const exponent = power + Number(carry) + 1 - PRECISION;
  return `${sign}${mantissa}e${exponent < 0 ? '' : '+'}${exponent}`;
}

/** The power of ten of the first figure. Beside a whole power the logarithm can be one out. */
function leadingPower(size: number): number {
  const guess = Math.floor(Math.log10(size));
  const power = movePoint(size, -guess) < 1 ? guess - 1 : guess;
  return movePoint(size, -power) < 10 ? power : power + 1;
}

/** Those of a number from 1 to 10, as a whole number that is rounded by the next figure. */
function leadingFigures(mantissa: number): number {
  let [figures, fraction] = [Math.floor(mantissa), mantissa % 1];
  for (let taken = 1; taken < PRECISION; taken++) {
    const shifted = 10 * fraction;
    figures = 10 * figures + Math.floor(shifted);
    fraction = shifted % 1;
  }
  return 10 * fraction < 5 ? figures : figures + 1;
}

/** `parseFloat`: the decimal numeral with which a text starts, or NaN. */
export function parseDecimal(text: string): number {
  const numeral = NUMERAL.exec(text);
  return numeral ? valueOf(numeral) : NaN;
}

/** What a text is worth in arithmetic. */
export function parseNumber(text: string, version: number): number {
  if (version <= 4) return parseDecimal(text) || 0;
  for (const { prefix, pattern } of version >= 6 ? INTEGER_FORMS : []) {
    const [, sign, digits] = pattern.exec(text) ?? [];
    if (digits) return int32(sign, prefix, digits);
  }
  const numeral = NUMERAL.exec(text);
  return numeral?.[0] === text && !hasSecondPoint(text) ? valueOf(numeral) : NaN;
}

/** Flash passes over a second point, and then takes no exponent. */
function valueOf([, sign, figures = '', powerSign, power]: RegExpExecArray): number {
  const exponent = power && !hasSecondPoint(figures) ? int32(powerSign, '', power) : 0;
  let place = exponent + `${figures}.`.indexOf('.');
  let sum = 0;
  for (const figure of figures) if (figure !== '.') sum += movePoint(Number(figure), --place | 0);
  return sign === '-' ? -sum : sum;
}

function hasSecondPoint(text: string): boolean {
  return text.indexOf('.') !== text.lastIndexOf('.');
}

/** It wraps round. In an even base, no digit before the last 32 reaches the low 32 bits. */
function int32(sign: string | undefined, prefix: string, digits: string): number {
  const size = BigInt(prefix + digits.slice(-32));
  return Number(BigInt.asIntN(32, sign === '-' ? -size : size));
}
