import { type Art, shape } from '../../src/runtime/symbols/art';
import { circle } from '../../src/runtime/symbols/paths';
import { stillClip } from '../../src/runtime/symbols/symbol';
import { beetleArt } from '../parts/beetle-art';
import { glossyButton } from '../parts/glossy-button';
import { lettering } from '../parts/lettering';
import { GOLD, INK, PAPER } from '../parts/palette';
import { NIGHT, WIDTH } from './measures';

export const walker = stillClip('beetle', { draw: beetleArt });

export const BUTTON_AREA = { x: 80, y: 120, width: 80, height: 30 };
export const start = glossyButton('Start', { ...BUTTON_AREA, letterSize: 10 });

const card = (words: string, y: number): Art[] => [
  shape(circle(WIDTH / 2, 88, 26), '#fbe3a8'),
  ...lettering(words, [WIDTH / 2, y], { size: 15, color: GOLD, outline: INK }),
];

export const titleCard: readonly Art[] = [
  ...card('fireflies', 44),
  shape(circle(206, 30, 13), PAPER),
  shape(circle(200, 26, 12), NIGHT),
];

export const endCard: readonly Art[] = card('time for bed', 52);
