import { rowName } from '../../rules/board';
import { type Art, line, linear, shape, text } from '../../runtime/symbols/art';
import { rect, roundRect } from '../../runtime/symbols/paths';
import type {
  ButtonSymbol,
  ClipSymbol,
  Keyframe,
  Layer,
  Placement,
  Stage,
} from '../../runtime/symbols/symbol';
import { stillClip } from '../../runtime/symbols/symbol';
import { beetleArt } from '../../../symbols/parts/beetle-art';
import { CELL_SIZE } from '../../../symbols/parts/measures';
import { INK } from '../../../symbols/parts/palette';
import { piece } from '../../../symbols/piece';
import { result } from '../../../symbols/result';
import type { Click } from './lesson';

// The lessons' stage: a corner of the game's board, with its cells' centres at 20, 40, 60…
export const STAGE_WIDTH = 160;
const BOARD_HEIGHT = 76;
export const COLUMNS = 7;
const [ROWS, MARGIN] = [3, 10];
const GRID = rect(MARGIN, MARGIN, COLUMNS * CELL_SIZE, ROWS * CELL_SIZE);
const LABEL = { size: 6, color: '#fff3d2', align: 'center', bold: true } as const;

/** The middle of the strip below the board. */
export const SHELF = { x: 80, y: 90 };

const centres = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => (index + 1) * CELL_SIZE);

const boardArt: readonly Art[] = [
  shape(rect(0, 0, STAGE_WIDTH, BOARD_HEIGHT), linear([0, 0], [40, 75], '#a4602a', '#7f431b')),
  shape(GRID, linear([0, 0], [100, 90], '#fde9b4', '#f2cd85')),
  ...centres(COLUMNS).flatMap((x, column) => [
    line(rect(x - 10, MARGIN, CELL_SIZE, ROWS * CELL_SIZE), '#b9873f', 0.5),
    text(String(column + 1), [x, 7.3], LABEL),
  ]),
  ...centres(ROWS).flatMap((y, row) => [
    line(rect(MARGIN, y - 10, COLUMNS * CELL_SIZE, CELL_SIZE), '#b9873f', 0.5),
    text(rowName(row), [4.8, y + 2.2], LABEL),
  ]),
  line(GRID, INK, 0.9),
];

/** The centre of a cell, such as "B4". */
export function at(cell: string): { x: number; y: number } {
  return { x: Number(cell.slice(1)) * CELL_SIZE, y: (cell.charCodeAt(0) - 64) * CELL_SIZE };
}

export function cellNameAt({ x, y }: { x: number; y: number }): string {
  const [column, row] = [centres(COLUMNS).indexOf(x), centres(ROWS).indexOf(y)];
  return column < 0 || row < 0 ? `on no cell (${x}, ${y})` : `${rowName(row)}${column + 1}`;
}

export function click(cell: string): Click {
  const { x, y } = at(cell);
  return { click: [x, y], on: cell };
}

export const clickBoard: Click = { click: [135, 56], on: 'the board' };

export function layer(name: string, ...keyframes: Keyframe[]): Layer {
  return { name, keyframes };
}

/** A layer whose instances are there from frame 1 to the end. */
export function holding(name: string, ...place: Placement[]): Layer {
  return layer(name, { frame: 1, place });
}

export function clip(name: string, frames: number, ...layers: Layer[]): ClipSymbol {
  return { kind: 'clip', name, frames, layers };
}

export function stageOf(root: ClipSymbol, ...attachable: ClipSymbol[]): Stage {
  return {
    width: STAGE_WIDTH,
    height: BOARD_HEIGHT,
    frameRate: 12,
    background: '#f1dfb2',
    root,
    exports: attachable,
  };
}

/** A stage with room for the SHELF. */
export function tallStageOf(root: ClipSymbol): Stage {
  return { ...stageOf(root), height: 104 };
}

/** A main timeline: these layers, above the board. */
export function onBoard(frames: number, ...layers: Layer[]): ClipSymbol {
  return clip('main', frames, ...layers, layer('board', { frame: 1, draw: boardArt }));
}

export const firstFrameScript = layer('actions', { frame: 1, script: 'mainFrame1' });

/** For ActionScript 3, whose code draws everything. */
export const bareStage = stageOf(clip('main', 1, firstFrameScript));

const stillBeetle = stillClip('beetle', { draw: beetleArt });

export function beetleOn(cell: string): Layer {
  return holding('gui', { symbol: stillBeetle, name: 'gui', ...at(cell) });
}

/** Stones on these cells, named `stone1` and up. */
export function stonesOn(...cells: string[]): Placement[] {
  return cells.map((cell, index) => ({ symbol: piece, name: `stone${index + 1}`, ...at(cell) }));
}

const wholeBoard: ButtonSymbol = {
  kind: 'button',
  name: 'whole board',
  up: [],
  over: [],
  down: [],
  hit: [shape(GRID, INK)],
};

/** A click anywhere on the board runs `boardRelease`. */
export const boardButton = holding('button', {
  symbol: wholeBoard,
  on: { release: 'boardRelease' },
});

const resultLabels = layer(
  'labels',
  { frame: 2, label: 'failure' },
  { frame: 3, label: 'success' },
);

export const labelledResult: ClipSymbol = { ...result, layers: [resultLabels, ...result.layers] };

export const smallResult: Placement = {
  symbol: labelledResult,
  name: 'jieguo',
  scaleX: 0.5,
  scaleY: 0.5,
};

const trayStones = (count: number): Placement[] =>
  [-20, 0, 20].slice(0, count).map((x) => ({ symbol: piece, x }));

/** Three stones on frame 1, and none on frame 4. */
export const tray = clip(
  'tray',
  4,
  layer('actions', { frame: 1, script: 'stop' }, { frame: 4, label: 'empty' }),
  layer('stones', ...[1, 2, 3, 4].map((frame) => ({ frame, place: trayStones(4 - frame) }))),
  layer('dish', {
    frame: 1,
    draw: [shape(roundRect(-33, -11, 66, 22, 11), '#c98a44', { color: INK, width: 1 })],
  }),
);
