import { type Bitmap, bitmaps, picture } from '../../features/bitmaps';
import { announce } from '../../features/loading/arrivals';
import type { SoundSymbol } from '../../features/sound/symbols';
import type { Font } from '../../features/text/symbols';
import { type LibrarySymbol, stillClip } from '../../symbols/symbol';
import type { Feature } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import { Library, type MovieDefinition } from '../../timeline/library';
import type { Movie } from '../../timeline/movie';
import { type Class, running, traitsOf, type Traits } from '../language';

/** A file that a movie has embedded, for a `ByteArray`. */
export interface Binary {
  readonly name: string;
  /** A base64 `data:` URI. */
  readonly source: string;
}

declare module '../../symbols/symbol' {
  interface Stage {
    /** Each scene's name and first frame, if the main timeline has more than "Scene 1". */
    readonly scenes?: readonly { readonly name: string; readonly frame: number }[];
    readonly binaries?: readonly Binary[];
  }
}

declare module '../../timeline/library' {
  interface MovieDefinition {
    /** The size of the SWF in bytes, which a preloader asks for. */
    readonly fileSize?: number;
    /** Its `SharedObject`s are kept under this name, so another name finds none of them. */
    readonly savesAs?: string;
  }
}

/** What a class is linked to. */
export interface Link {
  readonly library: Library;
  readonly symbol?: LibrarySymbol;
  readonly bitmap?: Bitmap;
  readonly sound?: SoundSymbol;
  readonly font?: Font;
  readonly binary?: Binary;
}

/** A class and an asset belong together when the asset is exported under the class's qualified name. */
export class Linkage {
  private readonly links = new Map<string, Link>();
  private readonly classes = new Map<LibrarySymbol, Class | string | undefined>();
  private readonly libraries = new Map<LibrarySymbol, Library>();

  constructor(private readonly movie: Movie) {
    this.libraries.set(movie.library.definition.root, movie.library);
  }

  libraryFor(definition: MovieDefinition): Library {
    const library = this.libraries.get(definition.root) ?? new Library(definition);
    this.libraries.set(definition.root, library);
    return library;
  }

  /** As with classes, the first SWF to use a name keeps it. */
  add(library: Library, documentClass: Class | string | undefined): void {
    const { root, bitmaps = [], sounds, fonts, binaries } = library.definition;
    const link = (name: string | undefined, asset: Omit<Link, 'library'>): void => {
      if (name !== undefined && !this.links.has(name)) this.links.set(name, { library, ...asset });
    };
    this.classes.set(root, documentClass);
    if (typeof documentClass === 'string') link(documentClass, { symbol: root });
    for (const symbol of library.exports) {
      link(symbol.name, { symbol });
      this.classes.set(symbol, symbol.name);
    }
    for (const bitmap of bitmaps) link(bitmap.name, { bitmap });
    for (const sound of sounds ?? []) link(sound.name, { sound });
    for (const font of fonts ?? []) link(font.exportName, { font });
    for (const binary of binaries ?? []) link(binary.name, { binary });
    if (bitmaps.length > 0) preload(this.movie, bitmaps);
  }

  classOf({ symbol }: Instance): Class | undefined {
    const known = this.classes.get(symbol);
    if (typeof known !== 'string') return known;
    const found = running.definition(known);
    this.classes.set(symbol, found);
    return found;
  }

  /** A class that has no asset of its own takes that of its base. */
  of(type: Class): Link | undefined {
    for (
      let traits: Traits | undefined = traitsOf(type);
      traits?.neighbours;
      traits = traits.base
    ) {
      const link = this.links.get(traits.name);
      if (link) return link;
    }
    return undefined;
  }
}

export const linkage: Feature<Linkage> = { start: (movie) => new Linkage(movie) };

/** Has a player decode pictures that no symbol shows, so that they are there when a script does. */
export function preload(movie: Movie, pictures: readonly Bitmap[]): void {
  const root = stillClip('pictures', { draw: pictures.map((bitmap) => picture(bitmap)) });
  movie.use(bitmaps);
  announce(movie, { width: 1, height: 1, frameRate: 1, background: '#ffffff', root });
}

export function bytesAt(dataUri: string): Uint8Array {
  return Uint8Array.from(atob(dataUri.slice(dataUri.indexOf(',') + 1)), (byte) =>
    byte.charCodeAt(0),
  );
}

/** The embedded file that a subclass of `ByteArray` is linked to. */
export function linkedBytes(type: Class): Uint8Array | undefined {
  const binary = traitsOf(type).neighbours && running.movie.use(linkage).of(type)?.binary;
  return binary && bytesAt(binary.source);
}
