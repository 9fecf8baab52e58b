/** The files that a movie may load. It can reach no others, and nothing here uses the network. */
import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import { shape } from '../../symbols/art';
import { fileKey, keyOfPath } from '../../symbols/file-key';
import { rect } from '../../symbols/paths';
import { type GraphicSymbol, type Stage, stillClip } from '../../symbols/symbol';
import type { Feature, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { MovieDefinition } from '../../timeline/library';
import type { Movie } from '../../timeline/movie';
import { bitmaps } from '../bitmaps';
import { announce } from './arrivals';
import { Levels } from './levels';
import { line, whole } from './line';
import { type FileRequest, type FileSource, type LoadedFile, loader } from './loader';
import { bitmapIn, soundIn } from './media';

/** A file's text or bytes, or the module of a SWF that has become source. */
export type FileContent = string | Uint8Array | { readonly movie: MovieDefinition };

/** By each file's path from the movie's folder, a function that fetches it. */
export type Files = Readonly<Record<string, () => FileContent | Promise<FileContent>>>;

/** Is asked for whatever is not among the files. Undefined fails the request. */
export type Answer = (
  request: FileRequest,
) => FileContent | undefined | Promise<FileContent | undefined>;

/** Gives a movie files to load, beside any that it has. */
export function withFiles(movie: MovieDefinition, files: Files, answer?: Answer): MovieDefinition {
  return { ...movie, features: [...(movie.features ?? []), new GivenFiles(files, answer)] };
}

/** Fetches all of a movie's files ahead. Each then arrives in the frame that asks for it, on any machine. */
export async function preloaded(movie: MovieDefinition): Promise<MovieDefinition> {
  await movie.download?.fetch();
  const features: Feature[] = [];
  for (const feature of movie.features ?? [])
    features.push(feature instanceof GivenFiles ? await feature.fetched() : feature);
  return { ...movie, features };
}

class GivenFiles implements Feature {
  constructor(
    private readonly files: Files,
    private readonly answer?: Answer,
  ) {}

  start(movie: Movie): Plugin {
    movie.use(shelf).add(this.files, this.answer);
    return {};
  }

  async fetched(): Promise<GivenFiles> {
    const files = new Map<string, () => FileContent>();
    for (const [path, fetch] of Object.entries(this.files)) {
      const content = await whole(fetch());
      files.set(path, () => content);
    }
    return new GivenFiles(Object.fromEntries(files), this.answer);
  }
}

/** `_url` is `file:///movie.swf`, and scripts make addresses of it. */
function keyOf(url: string): string | undefined {
  return fileKey(url.replace(/^file:[/\\]{3}/i, ''));
}

class Shelf implements Plugin, FileSource {
  private readonly files = new Map<string | undefined, Files[string]>();
  private readonly kept = new Map<string | undefined, LoadedFile>();
  private readonly missed = new Set<string>();
  private answer: Answer | undefined;

  constructor(private readonly movie: Movie) {
    movie.use(loader).source = this;
  }

  add(files: Files, answer: Answer | undefined): void {
    for (const [path, fetch] of Object.entries(files)) this.files.set(keyOfPath(path), fetch);
    this.answer = answer ?? this.answer;
  }

  has(url: string): boolean {
    return this.files.has(keyOf(url));
  }

  fetch(request: FileRequest): ReturnType<FileSource['fetch']> {
    const key = keyOf(request.url);
    const own = this.files.get(key);
    const take = (content: FileContent | undefined): LoadedFile | undefined => {
      if (content === undefined) return this.miss(key);
      const file = this.opened(content, key ?? request.url);
      if (own) this.kept.set(key, file);
      return file;
    };
    const fail = (error: unknown): undefined =>
      void this.movie.warn(`"${request.url}" could not be loaded: ${String(error)}`);
    try {
      if (this.kept.has(key)) return this.kept.get(key);
      const coming = own ? this.carried(own) : this.answer?.(request);
      return coming instanceof Promise ? coming.then(take).catch(fail) : take(coming);
    } catch (error) {
      return fail(error);
    }
  }

  created(instance: Instance): void {
    if (instance === this.movie.root) this.movie.top = new Levels(instance);
  }

  /** A SWF that is loaded into level 0 brings its own stage. */
  extend({ viewport }: BasePlayer): Extension {
    let shown: Stage = this.movie.definition;
    const { width: firstWidth, height: firstHeight } = shown;
    const update = (): void => {
      if (shown === this.movie.definition) return;
      const { width, height, background } = (shown = this.movie.definition);
      viewport.canvas.style.background = background;
      const view = { x: 0, y: 0, width, height };
      if (width !== firstWidth || height !== firstHeight) viewport.chooseView(() => view);
    };
    return { dispose: this.movie.listen({ update }) };
  }

  private carried(fetch: Files[string]): ReturnType<Files[string]> {
    const first = fetch();
    return first instanceof Promise ? this.movie.use(line).carry(first, fetch) : first;
  }

  /** Another host is expected to fail. A file of the title's own is worth a word. */
  private miss(key: string | undefined): undefined {
    if (key && !this.missed.has(key)) this.movie.warn(`"${key}" is not among the movie's files`);
    if (key) this.missed.add(key);
  }

  private opened(content: FileContent, name: string): LoadedFile {
    const { movie } = this;
    if (typeof content !== 'string' && 'movie' in content) {
      const none = (): undefined => undefined;
      return { bytes: new Uint8Array(), movie: content.movie, asPicture: none, asSound: none };
    }
    // The mark tells the text from one in a code page.
    const bytes =
      typeof content === 'string' ? new TextEncoder().encode(`\ufeff${content}`) : content;
    const blank: Stage = {
      width: 1,
      height: 1,
      frameRate: 1,
      background: '#ffffff',
      root: stillClip(name, {}),
    };
    return {
      bytes,
      asPicture: once(() => {
        const bitmap = bitmapIn(bytes, name);
        if (!bitmap) return undefined;
        const art = [shape(rect(0, 0, bitmap.width, bitmap.height), { kind: 'bitmap', bitmap })];
        const picture: GraphicSymbol = { kind: 'graphic', name, art };
        movie.use(bitmaps);
        announce(movie, { ...blank, exports: [picture] });
        return picture;
      }),
      asSound: once(() => {
        const sound = soundIn(bytes, name);
        if (sound) announce(movie, { ...blank, sounds: [sound] });
        return sound;
      }),
    };
  }
}

function once<Made>(make: () => Made): () => Made {
  let known: [Made] | undefined;
  return () => (known ??= [make()])[0];
}

const shelf: Feature<Shelf> = { start: (movie) => new Shelf(movie) };
