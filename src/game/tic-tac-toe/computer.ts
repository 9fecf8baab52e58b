import { bestMoves } from '../../rules/tic-tac-toe-opponent';
import type { TicTacToe } from '../../../stage/tic-tac-toe/game';

/** Long enough to see one's own mark land. */
const PAUSE_MS = 450;

/** Plays for `game.computer`. `random(n)` picks among equally good moves. */
export function connectComputer(game: TicTacToe, random: (n: number) => number): void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  game.addEventListener('change', () => {
    clearTimeout(pause);
    if (game.outcome || game.player !== game.computer) return;
    const moves = bestMoves(game.board, game.player);
    const choice = moves[random(moves.length)];
    const cell = game.cells.find(({ _index }) => _index === choice);
    if (cell) pause = setTimeout(() => game.play(cell), PAUSE_MS);
  });
}
