import { OverlayGrid, overlayButton } from '../../runtime/player/overlay';
import type { Viewport } from '../../runtime/player/viewport';
import { type Side, VALUE_OF, otherSide } from '../../rules/tic-tac-toe';
import type { TicTacToe } from '../../../stage/tic-tac-toe/game';
import { BOARD_AREA, NEW_GAME_AREA } from '../../../stage/tic-tac-toe/layout';

const MARK_OF: Readonly<Record<Side, string>> = { 1: 'circle', 2: 'cross' };
const SIDES = [1, 2] as const;

export interface Controls {
  readonly clickCell: (index: number) => void;
  readonly newGame: () => void;
}

/** The game for keyboards, fingers and screen readers. It plays by clicking the same cells. */
export function connectOverlay(
  viewport: Viewport,
  game: TicTacToe,
  status: HTMLElement,
  controls: Controls = {
    clickCell: (index) => game.cells[index]?.dispatchEvent('click'),
    newGame: () => game.newGame(),
  },
): void {
  const grid = new OverlayGrid(viewport, {
    label: 'Board',
    area: BOARD_AREA,
    columns: 3,
    rows: 3,
    start: 4,
    activate: controls.clickCell,
  });
  overlayButton(viewport, 'New game', NEW_GAME_AREA, () => {
    controls.newGame();
    grid.focus();
  });
  const refresh = (): void => {
    grid.name((index) => {
      const side = SIDES.find((each) => VALUE_OF[each] === game.board[index]);
      return side ? `${cellName(index)}, ${MARK_OF[side]}` : cellName(index);
    });
    status.textContent = `${lastMove(game)} ${whatNow(game)}`;
  };
  game.addEventListener('change', refresh);
  refresh();
}

/** Rows are letters and columns are numbers, as on the beetle's board. */
export function cellName(index: number): string {
  return `${'ABC'.charAt(index / 3)}${(index % 3) + 1}`;
}

function lastMove({ moves, player }: TicTacToe): string {
  const index = moves.at(-1);
  if (index === undefined) return 'New game.';
  return `A ${MARK_OF[otherSide(player)]} on ${cellName(index)}.`;
}

function whatNow({ outcome, player, computer, scoreboard }: TicTacToe): string {
  const nameOf = (side: Side): string => `Player ${side}${side === computer ? ' (computer)' : ''}`;
  if (!outcome) return `${nameOf(player)} to play a ${MARK_OF[player]}.`;
  const result = outcome === 'draw' ? 'It is a draw.' : `${nameOf(outcome.winner)} wins.`;
  const { tally } = scoreboard;
  return `${result} Score ${tally[1]}–${tally[2]}, ${tally.draw} drawn.`;
}
