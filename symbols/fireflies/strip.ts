import { type Font, type TextFieldSymbol, EM } from '../../src/runtime/features/text/symbols';
import { type Art, shape } from '../../src/runtime/symbols/art';
import { rect, roundRect } from '../../src/runtime/symbols/paths';
import { stillClip } from '../../src/runtime/symbols/symbol';
import { GOLD, INK, PAPER, RED } from '../parts/palette';
import { STRIP, WIDTH } from './measures';

/** Each digit's five rows, as the bits of an octal digit. */
const DIGITS = '75557 26227 71747 71317 55711 74717 74757 71122 75757 75717'.split(' ');
const DOT = EM / 8;

/** The movie carries its own digits, so that the score looks the same on every machine. */
export const digits: Font = {
  name: 'Digits',
  ascent: 5 * DOT,
  descent: 0,
  glyphs: Object.fromEntries(
    DIGITS.map((rows, digit) => {
      const path = [...rows].flatMap((row, y) =>
        [4, 2, 1].flatMap((bit, x) =>
          Number(row) & bit ? rect(x * DOT, (y - 5) * DOT, DOT, DOT) : [],
        ),
      );
      return [digit, { path, advance: 4 * DOT }];
    }),
  ),
};

export const scoreField: TextFieldSymbol = {
  kind: 'textField',
  name: 'score field',
  bounds: { left: 0, top: 0, right: 36, bottom: 16 },
  variable: 'score',
  font: digits,
  embedFonts: true,
  size: 16,
  color: PAPER,
  selectable: false,
};

/** A pixel wide for each drop of oil. */
export const gauge = stillClip('gauge', { draw: [shape(rect(0, 0, 100, 6), GOLD)] });

export const stripArt: readonly Art[] = [
  shape(rect(0, 0, WIDTH, STRIP), '#0a2328'),
  shape(roundRect(8, 5, 10, 10, 4), GOLD),
  shape([...rect(10, 3, 6, 2), ...rect(10, 15, 6, 2)], RED),
  shape(rect(23, 5, 104, 10), INK),
];
