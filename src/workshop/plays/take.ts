import type { Movie } from '../../runtime/timeline/movie';
import { withKeyboard } from '../lockstep/keys';
import { type Input, type Playable, give } from '../lockstep/lockstep';
import type { Find, Scout } from './scout';

/** A place in a take. */
export interface Mark {
  /** How many inputs had been given. */
  readonly at: number;
  readonly frame: number;
}

/** What a play costs, in about microseconds. It is counted and not timed, so that a seed gives one play. */
const COSTS = {
  start: 20_000,
  input: 20,
  clip: 2,
  step: 2,
  birth: 30,
  look: 8,
  shape: 0.5,
} as const;
/** What scripts have drawn is counted once in so many frames. */
const FRAMES_TO_A_COUNT = 32;

/** One play from frame 1 as it is explored, with what it has found and where. */
export class Take {
  readonly inputs: Input[] = [];
  readonly finds: { readonly find: Find; readonly mark: Mark }[] = [];
  /** The kinds of gesture that it has made, and where each began. */
  readonly turns: (Mark & { readonly kind: string })[] = [];
  /** The keys that are down. */
  readonly held = new Set<string>();
  worth = 0;
  frame = 1;
  /** What it has cost to play. */
  work = 0;
  /** What choosing its inputs has cost. */
  thought = 0;
  private clipWork: number = COSTS.start;
  private live: { readonly movie: Movie; readonly player: Playable } | undefined;

  constructor(
    movie: Movie,
    private readonly scout: Scout,
    private readonly onInput?: (input: Input) => void,
  ) {
    this.live = { movie, player: withKeyboard(movie) };
    this.note();
  }

  give(input: Input): void {
    if (!this.live) return;
    this.inputs.push(input);
    this.onInput?.(input);
    give(this.live.player, input);
    if (input === 'tick') this.frame++;
    else if (typeof input === 'object' && 'keyDown' in input) this.held.add(input.keyDown);
    else if (typeof input === 'object' && 'keyUp' in input) this.held.delete(input.keyUp);
    this.clipWork += COSTS.input + COSTS.clip * this.live.movie.clips.size;
    if (input === 'tick' && this.frame % FRAMES_TO_A_COUNT === 0)
      for (const { art } of this.live.movie.clips)
        this.clipWork += COSTS.shape * FRAMES_TO_A_COUNT * art.length;
    this.note();
  }

  /** The explorer has looked over so many instances. */
  looked(instances: number): void {
    this.thought += COSTS.look * instances;
  }

  /** Lets go of its movie. */
  end(): void {
    this.live = undefined;
  }

  private note(): void {
    const { finds, steps, births } = this.scout;
    this.work = this.clipWork + COSTS.step * steps + COSTS.birth * births;
    if (finds.length === this.finds.length) return;
    const mark = { at: this.inputs.length, frame: this.frame };
    for (const find of finds.slice(this.finds.length)) {
      this.finds.push({ find, mark });
      this.worth += find.worth;
    }
  }
}
