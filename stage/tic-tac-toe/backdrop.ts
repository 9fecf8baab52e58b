import {
  type Art,
  type Path,
  type Point,
  line,
  linear,
  shape,
  text,
} from '../../src/runtime/symbols/art';
import { circle, mapPath, rect, roundRect } from '../../src/runtime/symbols/paths';
import { plainPath } from '../../symbols/parts/plain-path';
import { lettering } from '../../symbols/parts/lettering';
import { GOLD, INK, PAPER, SHADOW } from '../../symbols/parts/palette';
import { cloud, seaside, waves } from '../../symbols/parts/scenery';

const MIDDLE = 96;
const EDGE = { color: INK, width: 1.5 } as const;
const TITLE = { size: 15, color: GOLD, outline: '#0d4630' } as const;
const CROSS = plainPath('M-1 -1L1 1M1 -1L-1 1');

/** A circle on every even turn, and a cross on every odd one. */
function markAt([x, y]: Point, size: number, turn: number): Path {
  if (turn % 2 === 0) return circle(x, y, size * 1.15);
  return mapPath(CROSS, (px, py) => [x + px * size, y + py * size]);
}

/** Circles and crosses take turns all the way round the sign. */
function borderPattern(): Path {
  const [across, down] = [12, 28];
  const at = (column: number, row: number): Path =>
    markAt([16.5 + (159 * column) / across, 16.5 + (367 * row) / down], 3, column + row);
  const columns = [...Array(across + 1).keys()];
  const rows = [...Array(down).keys()].slice(1);
  return [
    ...columns.flatMap((column) => [...at(column, 0), ...at(column, down)]),
    ...rows.flatMap((row) => [...at(0, row), ...at(across, row)]),
  ];
}

/** A game scratched in the sand, seen from the side. */
function scratchedGame(): Path {
  const grid = plainPath('M-30 -10L30 -10M-30 10L30 10M-10 -30L-10 30M10 -30L10 30');
  const moves: Point[] = [
    [0, 0],
    [20, 0],
    [-21, 21],
    [-20, -21],
    [21, -21],
  ];
  const flat = [...grid, ...moves.flatMap((point, turn) => markAt(point, 5, turn))];
  return mapPath(flat, (x, y) => [MIDDLE + x * (1.35 + y / 130), 207 + y * 0.72]);
}

const picture: Art[] = [
  shape(rect(35, 122, 122, 60), linear([0, 122], [0, 165], '#62bfe0', '#d8f3f0')),
  shape(circle(136, 139, 8), '#fffbe6'),
  cloud(66, 141, 0.7),
  waves({ left: 35, right: 157, top: 155, bottom: 190 }, 9, '#63c3cf'),
  waves({ left: 35, right: 157, top: 163, bottom: 190 }, 7, '#2b8fae'),
  shape(
    plainPath('M35 178Q100 168 157 176L157 238L35 238Z'),
    linear([0, 170], [0, 238], '#fdeab8', '#f0cf8c'),
  ),
  line(scratchedGame(), '#a4702f', 2),
  line(rect(35, 122, 122, 116), INK, 1.5),
];

const WORDS = ['The tide is out, and', 'the sand is smooth.', 'Circles go first.'];
const RULE = ['Three in a row wins:', 'any line will do.'];
const TEXT = { size: 10, color: INK, align: 'center' } as const;

const sign: Art[] = [
  shape(roundRect(9, 11, 176, 384, 8), SHADOW),
  shape(roundRect(8, 8, 176, 384, 8), linear([0, 8], [0, 392], '#1f8a5e', '#115239'), EDGE),
  line(borderPattern(), GOLD, 1.4),
  shape(rect(25, 25, 142, 350), linear([0, 8], [0, 392], PAPER, '#f7e6bb'), { ...EDGE, width: 1 }),
  ...lettering('Tic-tac', [MIDDLE, 66], TITLE),
  ...lettering('toe', [MIDDLE, 102], TITLE),
  ...picture,
  ...WORDS.map((words, row) => text(words, [MIDDLE, 263 + row * 15], TEXT)),
  line(plainPath('M52 313L84 313M108 313L140 313'), '#c9a55f', 1),
  shape(circle(MIDDLE, 313, 4), GOLD, { ...EDGE, width: 1 }),
  ...RULE.map((words, row) =>
    text(words, [MIDDLE, 339 + row * 15], { ...TEXT, color: '#17694c', bold: true }),
  ),
];

const slab = (drop: number): Path => roundRect(198, 8 + drop, 340, 332, 9);

const board: Art[] = [
  shape(slab(6), SHADOW),
  shape(slab(3), '#5a2c12', EDGE),
  shape(slab(0), linear([220, 8], [340, 360], '#a4602a', '#7f431b'), EDGE),
  line(roundRect(200.5, 10.5, 335, 327, 7), '#ffd9a040', 1),
  shape(roundRect(214, 47, 308, 282, 4), linear([220, 30], [420, 360], '#fdedc0', '#f4d494'), EDGE),
];

/** Everything that never changes. */
export const backdrop: readonly Art[] = [...seaside, ...sign, ...board];
