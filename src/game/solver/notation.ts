import { type Cell, cellName } from '../../rules/board';

// The generated files name cells as the board's labels do, so that people can read them.

export function writeCells(cells: readonly Cell[]): string {
  return cells.map(cellName).join(' ');
}

export function readCellName(name: string): Cell {
  return [Number(name.slice(1)) - 1, name.charCodeAt(0) - 'A'.charCodeAt(0)];
}

export function readCells(names: string): Cell[] {
  return names.split(' ').map(readCellName);
}
