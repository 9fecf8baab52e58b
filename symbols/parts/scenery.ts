import {
  type Art,
  type Color,
  type Path,
  linear,
  radial,
  shape,
} from '../../src/runtime/symbols/art';
import { circle, mapPath, rect } from '../../src/runtime/symbols/paths';
import { plainPath } from './plain-path';

const CLOUD = plainPath(
  'M-22 6Q-30 6 -29 0Q-28 -6 -19 -5Q-18 -15 -7 -13Q0 -22 10 -15Q15 -12 15 -7Q25 -9 27 -1Q28 6 20 6Z',
);

export function cloud(x: number, y: number, scale: number): Art {
  return shape(
    mapPath(CLOUD, (px, py) => [x + px * scale, y + py * scale]),
    linear([0, y - 18 * scale], [0, y + 8 * scale], '#ffffff', '#ffffff', '#d9f0f5'),
  );
}

/** Water from `top` down to `bottom`, with a scalloped surface. */
export function waves(
  area: { left: number; right: number; top: number; bottom: number },
  crests: number,
  color: Color,
): Art {
  const { left, right, top, bottom } = area;
  const span = (right - left) / crests;
  const surface = Array.from({ length: crests }, (_, crest): Path[number] => {
    const x = left + crest * span;
    return ['Q', x + span / 2, top + span / 3, x + span, top];
  });
  return shape([['M', left, bottom], ['L', left, top], ...surface, ['L', right, bottom]], color);
}

/** The seaside of the legend, behind everything. */
export const seaside: readonly Art[] = [
  shape(rect(0, 0, 550, 400), linear([0, 0], [0, 210], '#62bfe0', '#b9e8ee', '#fff3cf')),
  shape(circle(486, 150, 90), radial([486, 150], 90, '#fff9dc', '#fff3b070', '#fff3b000')),
  shape(circle(486, 150, 22), '#fffbe6'),
  cloud(236, 138, 1.1),
  cloud(515, 34, 0.8),
  cloud(222, 30, 0.6),
  shape(plainPath('M170 200Q205 160 228 178Q250 150 300 200Z'), '#8fc4c0'),
  waves({ left: 0, right: 550, top: 188, bottom: 260 }, 31, '#63c3cf'),
  waves({ left: -9, right: 559, top: 202, bottom: 260 }, 23, '#3aa6bd'),
  waves({ left: -5, right: 570, top: 218, bottom: 280 }, 17, '#2b8fae'),
  shape(plainPath('M0 250Q190 250 290 233Q420 216 550 243L550 400L0 400Z'), '#ffffffc0'),
  shape(
    plainPath('M0 256Q190 256 290 239Q420 223 550 250L550 400L0 400Z'),
    linear([0, 230], [0, 400], '#fdeab8', '#f0cf8c'),
  ),
  shape(
    [
      [214, 296],
      [226, 372],
      [262, 342],
      [478, 330],
      [512, 300],
      [506, 376],
    ].flatMap(([x = 0, y = 0]) => [...circle(x, y, 1.4), ...circle(x + 6, y + 3, 0.9)]),
    '#d6ae68',
  ),
];
