import type { BasePlayer } from '../../runtime/player/base-player';
import type { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { ScrubView } from './scrub-view';

/** What Pause and Step act on. */
export interface Clock {
  paused: boolean;
  tick(): void;
  /** It has been paused from afar, and a tick that had already set out may still come. */
  readonly isStopping?: boolean;
  /** Told when a still picture comes to lie over the stage, and when it goes. */
  scrubbing?(isScrubbing: boolean): void;
}

export function clockOf(player: BasePlayer): Clock {
  return {
    get paused() {
      return player.paused;
    },
    set paused(paused) {
      player.paused = paused;
    },
    tick: () => player.movie.tick(),
  };
}

/** What the panels share: the chosen instance, the pause and the scrub. It never edits the movie. */
export class Inspection {
  readonly movie: Movie;
  private choice: Instance;
  private scrub: ScrubView | undefined;
  private readonly wasPaused: boolean;

  constructor(
    readonly player: BasePlayer,
    readonly clock: Clock,
    private readonly changed: () => void,
  ) {
    this.movie = player.movie;
    this.choice = this.movie.root;
    this.wasPaused = player.paused;
  }

  /** When the chosen instance is removed, a new one at its path takes over, or else the root. */
  get chosen(): Instance {
    if (!this.choice.removed) return this.choice;
    const { path } = this.choice;
    const heir = [...this.movie.clips].find((clip) => !clip.removed && clip.path === path);
    return heir ?? this.movie.root;
  }

  /** The clip whose timeline is showing: the chosen instance, or the clip that holds it. */
  get clip(): Clip {
    const { chosen } = this;
    return chosen.timeline ?? this.movie.root;
  }

  /** The frame on show in place of the clip's own, if any. */
  get scrubbedFrame(): number | undefined {
    return this.scrub?.frame;
  }

  choose(instance: Instance): void {
    this.choice = instance;
    this.endScrub();
  }

  togglePause(): void {
    this.clock.paused = !this.clock.paused;
    this.endScrub();
  }

  step(): void {
    this.clock.paused = true;
    this.endScrub();
    this.clock.tick();
  }

  scrubTo(frame: number): void {
    this.clock.paused = true;
    if (frame === this.clip._currentframe) return this.endScrub();
    this.scrub ??= new ScrubView(this.player, this.clip, () => this.endScrub());
    this.scrub.show(frame);
    this.clock.scrubbing?.(true);
    this.changed();
  }

  endScrub(): void {
    if (this.scrub) this.clock.scrubbing?.(false);
    this.scrub?.dispose();
    this.scrub = undefined;
    this.changed();
  }

  dispose(): void {
    this.endScrub();
    this.player.paused = this.wasPaused;
  }
}
