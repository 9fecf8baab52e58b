/** The kinds of value that Flash's own operators and functions give. */
import type { Binary, IntrinsicName } from '../tree';
import {
  ANY,
  BOOLEAN,
  INTEGER,
  type Kind,
  NAN,
  NUMBER,
  ORDERED,
  REFERENCE,
  STRING,
  UNSET,
  asNumberKind,
  isOnly,
} from './kinds';

export const KINDS_OF_INTRINSICS: Partial<Record<IntrinsicName, Kind>> = {
  ...{ int: INTEGER, ord: INTEGER, mbord: INTEGER, random: INTEGER, getTimer: INTEGER },
  ...{ length: INTEGER, mblength: INTEGER, frameLoaded: BOOLEAN, targetPath: STRING | UNSET },
  ...{ substring: STRING, mbsubstring: STRING, chr: STRING, mbchr: STRING },
};

const WHOLE =
  /^(length|_(current|total)frames?|_framesloaded|(lastI|i)ndexOf|get(Code|Ascii|\w*Depth|Bytes\w+)|set(Interval|Timeout)|push|unshift|[A-Z]+)$/;
const NEVER_NAN = /^(_(x|y|[xy]mouse|alpha)|_width|_height|random|PI|E|L(N|OG)\w+|SQRT\w+)$/;

/** Which numbers a built-in property or method gives, where its declaration just says `number`. */
export function numbersOf(name: string): Kind {
  return NEVER_NAN.test(name) ? ORDERED : WHOLE.test(name) ? INTEGER : NUMBER;
}

/** A function of `Math`, given arguments of these kinds as numbers. */
export function kindOfMath(name: string, args: readonly Kind[]): Kind {
  const all = args.reduce((kinds, kind) => kinds | kind, 0);
  if (name === 'random') return ORDERED;
  if (args.length < (/^(min|max|atan2|pow)$/.test(name) ? 2 : 1)) return NUMBER;
  if (/^(abs|min|max|round|floor|ceil)$/.test(name)) return all && all | INTEGER;
  return /^(sin|cos|atan2?)$/.test(name) ? ORDERED | (all & NAN) : NUMBER;
}

export function kindOfBinary(
  { operator, left, right }: Binary,
  a: Kind,
  b: Kind,
  version: number,
): Kind {
  const numbers = asNumberKind(a, version) | asNumberKind(b, version);
  // Adding a literal, as counters do, never gets far enough to need an exponent.
  const isStep = left.kind === 'literal' || right.kind === 'literal';
  const sum = isStep ? numbers | INTEGER : ORDERED | (numbers & NAN);
  switch (operator) {
    case '+': {
      if (!(a & ANY) || !(b & ANY)) return (a | b) & (STRING | REFERENCE) ? STRING : 0;
      const joins = (a | b) & (STRING | REFERENCE) ? STRING : 0;
      return isOnly(a, STRING) || isOnly(b, STRING) ? STRING : joins | sum;
    }
    case 'numberAdd':
    case '-':
      return sum;
    case '*':
      return ORDERED | (numbers & NAN);
    case '/':
    case '%':
      if (right.kind === 'literal' && typeof right.value === 'number' && right.value !== 0)
        return (operator === '%' ? sum : ORDERED) | (numbers & NAN);
      return NUMBER | (version < 5 && operator === '/' ? STRING : 0);
    case '&':
    case '|':
    case '^':
    case '<<':
    case '>>':
    case '>>>':
      return INTEGER;
    case 'add':
      return STRING;
    case '<':
    case '>':
      return BOOLEAN | (numbers & NAN ? UNSET : 0);
    default:
      return BOOLEAN;
  }
}
