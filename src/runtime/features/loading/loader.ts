/** A movie's requests for files. Until `withFiles` gives it some, each fails as it would offline. */
import type { Feature, Plugin } from '../../timeline/feature';
import type { MovieDefinition } from '../../timeline/library';
import type { Movie } from '../../timeline/movie';
import type { GraphicSymbol } from '../../symbols/symbol';
import type { SoundSymbol } from '../sound/symbols';

export interface FileRequest {
  /** As the script wrote it. With GET, the variables that it sends are in the query. */
  readonly url: string;
  /** What it sends with POST. */
  readonly body?: string;
}

/** A file that has come. Flash goes by what is in it, and never by its name. */
export interface LoadedFile {
  /** A SWF that has become source has none. */
  readonly bytes: Uint8Array;
  readonly movie?: MovieDefinition;
  asPicture(): GraphicSymbol | undefined;
  asSound(): SoundSymbol | undefined;
}

export interface FileSource {
  /** Whether it is one of the title's own. */
  has(url: string): boolean;
  /** It never throws or rejects. */
  fetch(request: FileRequest): LoadedFile | undefined | Promise<LoadedFile | undefined>;
}

export interface Load extends FileRequest {
  /** The request goes out. */
  start?(isOwnFile: boolean): void;
  /** It has its file, or has failed. */
  end(file: LoadedFile | undefined): void;
}

interface Pending {
  readonly load: Load;
  readonly isOwnFile: boolean;
  outcome?: { readonly file: LoadedFile | undefined };
}

/**
 * Requests go out when a frame's scripts and timers are over, and what is at hand arrives there and
 * then. The title's own files arrive in the order in which they were asked for, as from a disk.
 */
export class Loader implements Plugin {
  source: FileSource | undefined;
  private readonly asked: Load[] = [];
  private readonly pending = new Set<Pending>();
  private readonly dueNextFrame: (() => void)[] = [];
  private isFrameOver = false;

  constructor(private readonly movie: Movie) {}

  get isBusy(): boolean {
    return this.asked.length + this.pending.size + this.dueNextFrame.length > 0;
  }

  request(load: Load): void {
    this.asked.push(load);
  }

  /** Has work follow the next frame's scripts, the latest first. */
  afterNextFrame(work: () => void): void {
    this.dueNextFrame.unshift(work);
  }

  advanced(): void {
    const { movie } = this;
    for (const work of this.dueNextFrame.splice(0)) movie.queue.push(movie.functionEntry(work));
  }

  ticked(): void {
    this.isFrameOver = true;
  }

  /** By now the buttons too have heard what the frame did. */
  settled(): void {
    const isDue = this.isFrameOver && this.asked.length + this.pending.size > 0;
    this.isFrameOver = false;
    if (!isDue) return;
    this.serve();
    for (const plugin of this.movie.plugins) plugin.settled?.();
  }

  private serve(): void {
    this.send();
    let isBehindOwnFile = false;
    for (const entry of [...this.pending]) {
      const { load, isOwnFile, outcome } = entry;
      isBehindOwnFile ||= isOwnFile && !outcome;
      if (!outcome || (isOwnFile && isBehindOwnFile)) continue;
      this.pending.delete(entry);
      this.run(() => load.end(outcome.file));
      this.send();
    }
  }

  private send(): void {
    for (const load of this.asked.splice(0)) {
      const { url, body } = load;
      const entry: Pending = { load, isOwnFile: this.source?.has(url) ?? false };
      this.pending.add(entry);
      const coming = this.source?.fetch({ url, body });
      if (coming instanceof Promise) void coming.then((file) => (entry.outcome = { file }));
      else entry.outcome = { file: coming };
      this.run(() => load.start?.(entry.isOwnFile));
    }
  }

  private run(work: () => void): void {
    const { movie } = this;
    movie.queue.runNow(movie.functionEntry(work));
    movie.flush();
    // What was under the pointer may have gone.
    movie.pointer.glance();
    movie.flush();
  }
}

export const loader: Feature<Loader> = { start: (movie) => new Loader(movie) };
