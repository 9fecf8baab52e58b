import { BOARD_SIZE, type Cell, cellName, isOnBoard, rowName, sameCell } from '../../rules/board';
import type { Listing } from '../listing';
import type { Difference, Part, Report } from './check';
import { EDGES } from './games';
import { type Field, MOVE_FIELDS, describeField, differingFields } from './reading';
import { PATTERNS } from './trials';

const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${number.toLocaleString('en')} ${number === 1 ? noun : plural}`;

export const PART_NAMES: Readonly<Record<Part, string>> = {
  endings: 'endings',
  neighbourhoods: `${PATTERNS.length.toLocaleString('en')} neighbourhoods`,
  edges: 'edges',
  games: 'whole games',
};

/** Where a listing was found, and how much was mended. */
export function summarizeListing({ firstLine, lastLine, repairs }: Listing): string {
  const lines = firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine} to ${lastLine}`;
  return `${lines}, ${repairs.length === 0 ? 'no repairs' : count(repairs.length, 'repair')}`;
}

/** A line for each part that agreed. */
export function agreements({ moves, tally }: Report): string[] {
  const lines = Object.entries(moves).map(
    ([part, number]) => `${PART_NAMES[part as Part]}, with every roll: ${count(number, 'move')}`,
  );
  if (tally.games === 0) return lines;
  const results = `${count(tally.wins, 'win')}, ${count(tally.losses, 'loss', 'losses')}`;
  const walks = EDGES.map((edge) => `${edge} ${tally.walksOff[edge]}`).join(', ');
  const games = `${count(tally.games, 'whole game')}: ${count(tally.turns, 'turn')}`;
  return [...lines, `${games}; ${results}; walks off the ${walks}`];
}

/** The position of a difference, in words. */
export function describePosition({ part, trial, turns }: Difference): string {
  const { beetle, stones, step, roll } = trial;
  const where = isOnBoard(beetle)
    ? `on ${cellName(beetle)}`
    : `off the board at xxx ${beetle[0]}, yyy ${beetle[1]}`;
  const laid = stones.length > 0 ? `stones on ${stones.map(cellName).join(', ')}` : 'no stones';
  const position = `the beetle ${where}, ${laid}, step ${step}, roll ${roll}`;
  const found = `Found among the ${PART_NAMES[part]}.`;
  if (!turns) return `${found} The smallest position that shows it: ${position}.`;
  const played = turns.map((turn) => `${cellName(turn.place)} (roll ${turn.roll})`).join(', ');
  return `${found} It shows only after the turns ${played}, with ${position}.`;
}

/** The board before the move, widened to hold a beetle that is off it. */
export function drawBoard({ trial: { beetle, stones } }: Difference): string {
  const linesTo = (line: number): number[] => {
    const first = Math.min(line, 0);
    const length = Math.max(line + 1, BOARD_SIZE) - first;
    return Array.from({ length }, (_, index) => first + index);
  };
  const [columns, rows] = [linesTo(beetle[0]), linesTo(beetle[1])];
  const mark = (cell: Cell): string => {
    if (sameCell(cell, beetle)) return '@';
    if (stones.some((stone) => sameCell(stone, cell))) return '#';
    return isOnBoard(cell) ? '.' : '';
  };
  const grid = [
    ['', ...columns.map((x) => (isOnBoard([x, 0]) ? String(x + 1) : ''))],
    ...rows.map((y) => [isOnBoard([0, y]) ? rowName(y) : '', ...columns.map((x) => mark([x, y]))]),
  ];
  const lines = grid.map((row) =>
    row
      .map((text) => text.padStart(3))
      .join('')
      .trimEnd(),
  );
  return [...lines, '     @ beetle   # stone'].join('\n');
}

/** What was compared on the move that differs. */
export function fieldsOf({ trial }: Difference): Field[] {
  return MOVE_FIELDS.filter((field) => field !== 'buttons' || trial.withButtons);
}

/** Both sides' values after the move, with the differences marked. */
export function drawValues(difference: Difference): string {
  const differing = differingFields(difference);
  const rows = [
    ['', '', 'port', 'ActionScript'],
    ...fieldsOf(difference).map((field) => [
      differing.includes(field) ? '!' : '',
      field,
      ...describeField(field, difference),
    ]),
  ];
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((text, column) => text.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
