import { SOUNDS } from '../../../assets/sounds';
import { synthesize, wavDataUri } from '../../../assets/synth';
import { Speaker } from '../../runtime/features/sound/speaker';
import type { TicTacToe } from '../../../stage/tic-tac-toe/game';

const pluck =
  (...pitches: number[]) =>
  (): string => {
    const notes = pitches.map((pitch, index) => ({ at: index * 0.16, length: 0.2, pitch }));
    return wavDataUri(synthesize(notes, [1, 0.3, 0.1]));
  };

/** A note for each mark, and a tune for the result. */
export function connectSounds(game: TicTacToe): Speaker {
  const speaker = new Speaker({
    circle: pluck(12),
    cross: pluck(7),
    draw: pluck(9, 7, 7),
    win: () => wavDataUri(SOUNDS.winsound()),
    loss: () => wavDataUri(SOUNDS.losesound()),
  });
  game.addEventListener('change', () => {
    const { outcome, moves, computer } = game;
    if (outcome === 'draw') speaker.play('draw');
    else if (outcome) speaker.play(outcome.winner === computer ? 'loss' : 'win');
    else if (moves.length > 0) speaker.play(moves.length % 2 === 1 ? 'circle' : 'cross');
  });
  return speaker;
}
