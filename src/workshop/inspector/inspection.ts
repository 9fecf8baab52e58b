import type { BasePlayer } from '../../runtime/player/base-player';
import type { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { ScrubView } from './scrub-view';
import { type Site, instanceAt } from './site';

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
  /** One of the instances in the scrub's picture, which are not the movie's own. */
  private scrubChoice: Instance | undefined;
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

  get chosen(): Instance {
    return this.scrubChoice?.removed === false ? this.scrubChoice : this.liveChoice;
  }

  /** The clip whose timeline is showing: the chosen instance, or the clip that holds it. */
  get clip(): Clip {
    return this.liveChoice.timeline ?? this.movie.root;
  }

  /** The frame on show in place of the clip's own, if any. */
  get scrubbedFrame(): number | undefined {
    return this.scrub?.frame;
  }

  /** What the stage shows inside an instance, which during a scrub is not what the movie holds. */
  childrenOf(instance: Instance): readonly Instance[] {
    return (this.scrub && instance === this.clip ? this.scrub.double : instance).children;
  }

  choose(instance: Instance): void {
    if (instance.movie === this.movie) {
      this.choice = instance;
      this.endScrub();
    } else {
      this.scrubChoice = instance;
      this.changed();
    }
  }

  /** Shows the main timeline as it was drawn, whatever scripts have done to it since. */
  goTo(site: Site): void {
    this.choose(this.movie.root);
    if (site.frame === undefined) return;
    this.clock.paused = true;
    this.scrubChoice = instanceAt(this.showFrame(site.frame).double, site);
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
    if (frame === this.clip._currentframe) this.endScrub();
    else this.showFrame(frame);
  }

  endScrub(): void {
    if (this.scrub) this.clock.scrubbing?.(false);
    this.scrub?.dispose();
    this.scrub = this.scrubChoice = undefined;
    this.changed();
  }

  dispose(): void {
    this.endScrub();
    this.player.paused = this.wasPaused;
  }

  /** When the chosen instance is removed, a new one at its path takes over, or else the root. */
  private get liveChoice(): Instance {
    if (!this.choice.removed) return this.choice;
    const { path } = this.choice;
    const heir = [...this.movie.clips].find((clip) => !clip.removed && clip.path === path);
    return heir ?? this.movie.root;
  }

  private showFrame(frame: number): ScrubView {
    this.scrub ??= new ScrubView(this.player, this.clip, () => this.endScrub());
    this.scrub.show(frame);
    this.clock.scrubbing?.(true);
    this.changed();
    return this.scrub;
  }
}
