import type { BeetleGame } from '../../../stage/beetle/game';
import type { Player } from '../../player/player';

/** Opens the inspector in `host`. Returns a function that closes it and leaves nothing behind. */
export function openBeetleInspector(
  host: HTMLElement,
  game: BeetleGame,
  player: Player,
): () => void {
  host.textContent = `${game.movie.clips.size} clips, ${player.paused ? 'paused' : 'playing'}`;
  return () => host.replaceChildren();
}
