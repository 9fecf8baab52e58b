import { type Art, type Color, type Path, linear, shape } from '../../src/runtime/symbols/art';
import { roundRect } from '../../src/runtime/symbols/paths';
import type { ButtonSymbol } from '../../src/runtime/symbols/symbol';
import { lettering } from './lettering';
import { INK, SHADOW, WHITE } from './palette';

interface Look {
  readonly width: number;
  readonly height: number;
  readonly letterSize: number;
}

/** A jade pill that glows gold under the pointer, and sinks when pressed. */
export function glossyButton(name: string, { width, height, letterSize }: Look): ButtonSymbol {
  const rise = height / 12;
  const face = height - rise;
  const pill = (y: number): Path => roundRect(0, y, width, face, face / 2);
  const state = (y: number, top: Color, bottom: Color, edge: Color): Art[] => [
    shape(pill(rise * 1.7), SHADOW),
    shape(pill(rise), edge, { color: INK, width: 1.5 }),
    shape(pill(y), linear([0, y], [0, y + face], top, bottom), { color: INK, width: 1.5 }),
    shape(
      roundRect(face / 4, y + 2, width - face / 2, face * 0.42, face * 0.21),
      linear([0, y], [0, y + face / 2], '#ffffffb0', '#ffffff18'),
    ),
    ...lettering(name, [width / 2, y + face / 2 + letterSize * 0.58], {
      size: letterSize,
      color: WHITE,
      outline: edge,
    }),
  ];
  return {
    kind: 'button',
    name,
    up: state(0, '#5fd08a', '#188a55', '#0d5236'),
    over: state(0, '#ffd95c', '#f08a1d', '#8a3f08'),
    down: state(rise, '#d9780f', '#f5ab35', '#6e3005'),
    hit: [shape(roundRect(0, 0, width, height, face / 2), INK)],
  };
}
