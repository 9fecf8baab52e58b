import type { TextFieldSymbol } from '../../src/runtime/features/text/symbols';
import { type Art, shape } from '../../src/runtime/symbols/art';
import { rect, roundRect } from '../../src/runtime/symbols/paths';
import { stillClip } from '../../src/runtime/symbols/symbol';
import { dotFont } from '../parts/dot-letters';
import { GOLD, INK, PAPER, RED } from '../parts/palette';
import { STRIP, WIDTH } from './measures';

const DIGITS = '75557 26227 71747 71317 55711 74717 74757 71122 75757 75717'.split(' ');

/** The movie carries its own digits, so that the score looks the same on every machine. */
export const digits = dotFont('Digits', Object.fromEntries(DIGITS.entries()));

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
