/** Writes down a play as it happens, with the things and the moments that its input was meant for. */
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import type { Input } from '../lockstep/lockstep';
import { labelOf } from './dice';
import { type Aim, type Cue, type Step, isCue } from './play-file';
import { Sightings, lastingNameOf } from './sightings';
import { pathsIn } from './state';
import { isButton } from './things';

/** So many symbols that are new at once make a new scene, whatever they are. */
const MANY = 8;
const MOST_SHOWN = 5;

export class Scribe {
  private readonly written: Step[] = [];
  private readonly sightings = new Sightings();
  /** The last move, if it was onto something and nothing has been pressed since. */
  private move: { readonly at: number; readonly aim: Aim } | undefined;
  private rootFrame = 0;

  /** The movie must be on frame 1. */
  constructor(private readonly movie: Movie) {
    this.noteScene();
  }

  /** A scene that only passes by, with no input before the next, is left out. */
  get steps(): Step[] {
    let isNeeded = true;
    const needed = this.written.toReversed().filter((step) => {
      const isKept = isNeeded || !isCue(step);
      if (step !== 'tick') isNeeded = !isCue(step);
      return isKept;
    });
    return needed.reverse();
  }

  /** `give` must give the movie this input. */
  write(input: Input, give: () => void): void {
    const { written, movie } = this;
    if (typeof input === 'object' && 'length' in input) {
      const target = movie.top.targetAt(...input);
      const on = target && pathsIn(movie, lastingNameOf).get(target);
      this.move = on === undefined ? undefined : { at: written.length, aim: { on, at: input } };
    }
    if (input === 'down' && this.move) written[this.move.at] = this.move.aim;
    written.push(input);
    give();
    if (input === 'tick') this.noteScene();
  }

  /** A bullet or an enemy may come sooner or later, and must not move the play with it. */
  private noteScene(): void {
    const { root } = this.movie;
    const fresh = this.sightings.look(this.movie);
    const frame = root._currentframe;
    const label = frame === this.rootFrame ? undefined : labelOf(root, frame);
    const hasJumped = frame !== this.rootFrame && (frame !== this.rootFrame + 1 || !root.isPlaying);
    this.rootFrame = frame;
    const isScene =
      fresh.length >= MANY || hasJumped || label !== undefined || fresh.some(isButton);
    const cue = isScene ? cueOf(fresh, label) : undefined;
    if (cue) this.written.push(cue);
  }
}

function cueOf(fresh: readonly Instance[], label: string | undefined): Cue | undefined {
  const rank = (instance: Instance): number => instance.nesting + (instance.isScriptable ? 0 : 2);
  const outermost = fresh.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
  const shows = outermost.map(({ symbol }) => symbol.name);
  const scene = label ?? shows[0];
  return scene === undefined || shows.length === 0 ? undefined : { scene, shows };
}
