import { type Path, type Point, shape } from '../src/runtime/symbols/art';
import { circle, roundRect } from '../src/runtime/symbols/paths';
import type { ClipSymbol } from '../src/runtime/symbols/symbol';
import { lettering } from './parts/lettering';
import { INK } from './parts/palette';

const [HALF_STRAIGHT, RADIUS] = [26, 13];
const outline = roundRect(-39, -RADIUS, 78, 2 * RADIUS, RADIUS);

/** A SWF has no dotted stroke; Flash too turns one into a row of small fills. */
function dottedOutline(): Path {
  const straight = Array.from({ length: 11 }, (_, i): Point => [
    (i / 5.5 - 1) * HALF_STRAIGHT,
    -RADIUS,
  ]);
  const curve = Array.from({ length: 9 }, (_, i): Point => {
    const angle = (i / 9) * Math.PI;
    return [HALF_STRAIGHT + RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
  });
  return [...straight, ...curve].flatMap(([x, y]) => [...circle(x, y, 1), ...circle(-x, -y, 1)]);
}

const dots = shape(dottedOutline(), '#7f431b');

/** The beetle's turn: told to play, it runs 2, 3, 4, 5, moves the beetle, and stops on 1. */
export const beetlesMove: ClipSymbol = {
  kind: 'clip',
  name: 'beetles move',
  frames: 5,
  layers: [
    {
      name: 'actions',
      keyframes: [
        { frame: 1, script: 'stop' },
        { frame: 5, script: 'beetleMove' },
      ],
    },
    {
      name: 'beetles move',
      keyframes: [{ frame: 1, draw: lettering('beetles move', [0, 3], { size: 4.9, color: INK }) }],
    },
    {
      name: 'bottom',
      keyframes: [
        { frame: 1, draw: [dots] },
        { frame: 5, draw: [shape(outline, '#ffe92e'), dots] },
      ],
    },
  ],
};
