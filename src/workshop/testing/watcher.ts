/** Notes all that a test compares: clips, variables, what is drawn, and what a movie sends out. */
import { links } from '../../runtime/features/links';
import { Mixer, type Voice } from '../../runtime/features/sound/mixer';
import type { Feature, Plugin } from '../../runtime/timeline/feature';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { lastingNameOf } from '../plays/sightings';
import { type Fact, factOf, pathsIn, stateOf } from '../plays/state';
import { drawingOf, hashOf } from './drawing';
import type { FrameResult } from './result';

/** The ends and the starts of the paths of facts that are hashes. */
export const DRAWING = '.(drawing)';
export const ART = 'the art of ';
const SOUND = 'the sound ';
export const THROWS = 'throws ';

/** Past these, machines may work a number out differently. */
const DIGITS = 7;
/** A drawing's hash changes often and does not compress, and one that is missed shows in the next frame. */
const DRAWING_HASHES = 2 ** 13;
const MOST_EVENTS_A_FRAME = 100;

/** It watches one play. */
export class Watcher implements Feature {
  /** Each that a script has thrown. */
  readonly errors: { readonly frame: number; readonly error: Error }[] = [];
  private events: string[] = [];
  private before: ReadonlyMap<string, Fact> = new Map();
  /** Each symbol's art and each sound, from when it is first met. */
  private readonly media = new Map<string, Fact>();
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
    const changes: [string, Fact | undefined][] = [];
    const addMedium = (path: string, hash: number): void => {
      if (!this.media.has(path)) changes.push([path, hash]);
      this.media.set(path, hash);
    };
    const now = this.factsOf(movie, (symbol, hash) => addMedium(ART + symbol, hash));
    let kept = 0;
    for (const [path, fact] of now) {
      const former = this.before.get(path);
      if (former !== undefined) kept++;
      if (fact === former) continue;
      const next = rounded(fact);
      if (former === undefined || next !== rounded(former)) changes.push([path, next]);
    }
    if (kept < this.before.size)
      for (const path of this.before.keys()) if (!now.has(path)) changes.push([path, undefined]);
    this.before = now;

    const mixer = movie.plugins.find((plugin) => plugin instanceof Mixer);
    for (const voice of mixer?.voices ?? []) {
      if (!mixer || this.voices.has(voice)) continue;
      const { sound, loops = 1 } = voice.cue;
      const volume = Math.round(100 * Math.max(...mixer.loudnessOf(voice)));
      this.voices.add(voice);
      addMedium(SOUND + sound.name, hashOf(sound));
      this.note(
        `plays ${factOf(sound.name)} at volume ${volume}${loops > 1 ? `, ${loops} times` : ''}`,
      );
    }
    const { events } = this;
    this.events = [];
    return { changes, events };
  }

  private factsOf(movie: Movie, onArt: (symbol: string, hash: number) => void): Map<string, Fact> {
    const facts = stateOf(movie, { nameOf: lastingNameOf }) as Map<string, Fact>;
    const { width, height, frameRate, background } = movie.definition;
    for (const [name, fact] of Object.entries({ width, height, frameRate, background }))
      facts.set(`stage.${name}`, fact);
    const hidden = new Set<Instance | undefined>();
    for (const [instance, path] of pathsIn(movie, lastingNameOf)) {
      if (!instance._visible || hidden.has(instance.holder)) hidden.add(instance);
      else facts.set(path + DRAWING, drawingOf(instance, onArt) % DRAWING_HASHES);
    }
    return facts;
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

function rounded(fact: Fact): Fact {
  if (typeof fact !== 'number' || Number.isInteger(fact)) return fact;
  return Number(fact.toPrecision(DIGITS));
}
