/** Notes all that a test compares: clips, variables, what is drawn, and what a movie sends out. */
import { links } from '../../runtime/features/links';
import { Mixer, type Voice } from '../../runtime/features/sound/mixer';
import type { Feature, Plugin } from '../../runtime/timeline/feature';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { childPath } from '../plays/paths';
import { lastingNameOf } from '../plays/sightings';
import { addState, factOf, pathsIn } from '../plays/state';
import { drawingOf, hashOf } from './drawing';
import { Ledger } from './ledger';
import type { FrameResult } from './result';

/** The ends and the starts of the paths of facts that are hashes. */
export const DRAWING = '(drawing)';
export const ART = 'the art of ';
const SOUND = 'the sound ';
export const THROWS = 'throws ';

/** A drawing's hash changes often and does not compress, and one that is missed shows in the next frame. */
const DRAWING_HASHES = 2 ** 13;
const MOST_EVENTS_A_FRAME = 100;

/** It watches one play. */
export class Watcher implements Feature {
  /** Each that a script has thrown. */
  readonly errors: { readonly frame: number; readonly error: Error }[] = [];
  private readonly events: string[] = [];
  private readonly ledger = new Ledger();
  /** The symbols whose art has been noted. */
  private readonly drawn = new Set<string>();
  private readonly voices = new WeakSet<Voice>();

  start(movie: Movie): Plugin {
    movie.listen({
      trace: (line) => this.note(`traces ${factOf(line)}`),
      error: (error) => {
        this.errors.push({ frame: movie.ticks + 1, error });
        this.note(THROWS + String(factOf(messageOf(error))));
      },
    });
    movie.use(links).open = (address) => this.note(`opens ${factOf(address)}`);
    return {};
  }

  /** What has happened since it was last asked. */
  read(movie: Movie): Pick<FrameResult, 'changes' | 'events'> {
    const { ledger } = this;
    const paths = pathsIn(movie, lastingNameOf);
    addState(ledger, movie, paths);
    const { width, height, frameRate, background } = movie.definition;
    for (const [name, fact] of Object.entries({ width, height, frameRate, background }))
      ledger.set(childPath('stage', name), fact);
    const hidden = new Set<Instance | undefined>();
    for (const [instance, path] of paths) {
      if (!instance._visible || hidden.has(instance.holder)) hidden.add(instance);
      else
        ledger.set(
          childPath(path, DRAWING),
          (drawingOf(instance, this.addArt) % DRAWING_HASHES).toString(36),
        );
    }
    this.listenTo(movie);
    return { changes: ledger.close(), events: this.events.splice(0) };
  }

  private readonly addArt = (symbol: string, hash: number): void => {
    if (!this.drawn.has(symbol)) this.ledger.setForGood(ART + symbol, hash);
    this.drawn.add(symbol);
  };

  private listenTo(movie: Movie): void {
    const mixer = movie.plugins.find((plugin) => plugin instanceof Mixer);
    for (const voice of mixer?.voices ?? []) {
      if (!mixer || this.voices.has(voice)) continue;
      const { sound, loops = 1 } = voice.cue;
      const volume = Math.round(100 * Math.max(...mixer.loudnessOf(voice)));
      this.voices.add(voice);
      this.ledger.setForGood(SOUND + sound.name, hashOf(sound));
      this.note(
        `plays ${factOf(sound.name)} at volume ${volume}${loops > 1 ? `, ${loops} times` : ''}`,
      );
    }
  }

  private note(event: string): void {
    if (this.events.length < MOST_EVENTS_A_FRAME) this.events.push(event);
  }
}

/** How its path starts, for the fact of a symbol's art or of a sound. */
export function mediumOf(path: string): string | undefined {
  return [ART, SOUND].find((start) => path.startsWith(start));
}

/** Less the clip's path, in which Flash's numbers shift. */
export function messageOf({ name, message }: Error): string {
  const words = message.replace(/, in \S+ \(symbol .*/s, '');
  return words === '' ? name : `${name}: ${words}`;
}
