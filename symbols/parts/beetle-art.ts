import { type Art, type Path, line, radial, shape } from '../../src/runtime/symbols/art';
import { circle, ellipse, mapPath } from '../../src/runtime/symbols/paths';
import { plainPath } from './plain-path';
import { SHADOW, WHITE } from './palette';

const DARK = '#2b1210';

const bothSides = (half: Path): Path => [...half, ...mapPath(half, (x, y) => [-x, y])];

/** A beetle that fits a cell. The eyes are large because at 20 px they are its whole face. */
export const beetleArt: readonly Art[] = [
  shape(ellipse(0.4, 4.4, 8, 5), SHADOW),
  line(
    bothSides(plainPath('M5 0Q7.8 -0.4 8.4 -2.2M6 3Q8 2.6 8.8 3.8M4.5 6Q6.8 6.4 7.2 8.4')),
    DARK,
    1.1,
  ),
  shape(ellipse(0, 2.7, 6.7, 6.1), radial([-2.2, 1.4], 9, '#ff8a55', '#e8341f', '#9c150e'), {
    color: DARK,
    width: 0.7,
  }),
  line(plainPath('M0 0L0 8.6'), DARK, 0.7),
  shape(bothSides([...circle(3.7, 2.9, 1.35), ...circle(2.2, 6.2, 0.95)]), DARK),
  line(plainPath('M-5.3 1.2Q-5.9 2.8 -5.3 4.4'), '#ffffff90', 0.6),
  line(bothSides(plainPath('M1.6 -6Q2.2 -8.8 4.6 -8.5')), DARK, 0.7),
  shape(bothSides(circle(4.8, -8.4, 0.95)), '#e8341f', { color: DARK, width: 0.45 }),
  shape(ellipse(0, -2.8, 5.4, 4.1), radial([-1.5, -5], 7, '#6b4038', DARK)),
  shape(bothSides(ellipse(2.25, -3.7, 2.15, 2.45)), WHITE, { color: DARK, width: 0.3 }),
  shape([...circle(-1.65, -3.3, 1.15), ...circle(2.6, -3.3, 1.15)], DARK),
  shape([...circle(-2.05, -3.8, 0.4), ...circle(2.2, -3.8, 0.4)], WHITE),
  line(plainPath('M-1.4 -0.45Q0.2 0.7 1.7 -0.6'), '#ffd9b8', 0.5),
];
