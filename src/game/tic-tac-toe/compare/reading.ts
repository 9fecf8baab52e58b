import type { Cell } from '../../../../stage/tic-tac-toe/cell';
import type { TicTacToe } from '../../../../stage/tic-tac-toe/game';

/** All the game's state, under the ActionScript's names, in the order in which Probe.as reads it. */
export const MEANINGS = {
  __cell: 'the board',
  __player: 'whose turn',
  __clickNumber: 'marks made',
  __stop: 'game over',
  turno_txt: 'the caption',
  panel_txt: 'the result',
  listeners: 'cells that have one',
  buttonMode: 'cells with a hand',
};

export type Field = keyof typeof MEANINGS;
export const FIELDS = Object.keys(MEANINGS) as Field[];

/** The fields' values, with a `|` between them. */
export type Reading = string;

export interface Readings {
  readonly port: Reading;
  readonly ruffle: Reading;
}

export function readPort({ board, player, moves, outcome, cells }: TicTacToe): Reading {
  const cellsWhere = (test: (cell: Cell) => boolean): string =>
    cells.flatMap((cell) => (test(cell) ? cell._index : [])).join(' ');
  return [
    board.join(' '),
    player,
    moves.length,
    outcome !== undefined,
    `Player ${player}`,
    outcome === 'draw' ? 'a draw' : outcome ? `Player ${outcome.winner} wins` : '',
    cellsWhere((cell) => cell.hasEventListener('click')),
    cellsWhere((cell) => cell.cursor === 'pointer'),
  ].join('|');
}

export function valueIn(reading: Reading, field: Field): string {
  return reading.split('|')[FIELDS.indexOf(field)] || 'none';
}

/** A sentence for each field that differs. */
export function describeDifferences({ port, ruffle }: Readings): string {
  return FIELDS.filter((field) => valueIn(port, field) !== valueIn(ruffle, field))
    .map(
      (field) =>
        `${field} (${MEANINGS[field]}) is ${valueIn(port, field)} in the port, but ${valueIn(ruffle, field)} in the ActionScript.`,
    )
    .join(' ');
}
