import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import type { Feature, Plugin } from '../../timeline/feature';
import type { Movie } from '../../timeline/movie';
import { Speaker } from './speaker';

/** Gives each player of a movie a speaker, which plays what `startSound` names. */
export class Speakers implements Plugin {
  private readonly byPlayer = new Map<BasePlayer, Speaker>();

  constructor(private readonly movie: Movie) {}

  of(player: BasePlayer): Speaker {
    const speaker = this.byPlayer.get(player) ?? new Speaker();
    this.byPlayer.set(player, speaker);
    return speaker;
  }

  extend(player: BasePlayer): Extension {
    const speaker = this.of(player);
    const stopListening = this.movie.listen({ sound: (name) => speaker.play(name) });
    return {
      dispose: () => {
        stopListening();
        speaker.dispose();
        this.byPlayer.delete(player);
      },
    };
  }
}

export const speakers: Feature<Speakers> = { start: (movie) => new Speakers(movie) };
