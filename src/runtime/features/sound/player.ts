import type { SoundSources, Speaker } from './speaker';
import { speakers } from './speakers';
import type { Movie } from '../../timeline/movie';
import { BasePlayer, type BasePlayerOptions } from '../../player/base-player';

export interface PlayerOptions extends BasePlayerOptions {
  readonly sounds?: SoundSources;
}

/** The player that most pages want: one with a speaker plugged in. */
export class Player extends BasePlayer {
  readonly speaker: Speaker;

  constructor(host: HTMLElement, movie: Movie, options: PlayerOptions = {}) {
    super(host, movie, options);
    this.speaker = movie.use(speakers).of(this);
    this.speaker.learn(options.sounds ?? {});
  }
}
