/**
 * How a build packs a movie's symbols, and its page reads them. One release does both, so the format
 * has no version. Values are spread over columns of whole numbers, one for each field's name, since like
 * numbers side by side compress far better than text does.
 */
import type { ClipSymbol, Keyframe } from '../../symbols/symbol';

/** A deflated run of bytes, cut into scripts: the name of each, and how many bytes it holds. */
export type Pack = readonly (readonly [name: string, bytes: number])[];

/** What the page's script knows of the rest. */
export interface Manifest {
  /** In the order in which the movie needs them. */
  readonly instalments: readonly { readonly symbols: Pack; readonly pictures: readonly Pack[] }[];
  /** All media but pictures. Nothing is heard until all has come, so they come last. */
  readonly sounds: readonly Pack[];
}

/** The stage's fields that list symbols and media. */
export const LISTS = ['exports', 'fonts', 'sounds', 'bitmaps', 'binaries'] as const;
export type ListName = (typeof LISTS)[number];

/** What one pack of symbols adds to those before it. */
export interface Instalment {
  readonly root: ClipSymbol;
  /** More keyframes for each layer of a clip that came in part. It is now whole up to frame `reach`. */
  readonly clips: readonly { clip: ClipSymbol; reach: number; keyframes: Keyframe[][] }[];
  readonly listed: readonly { list: ListName; index: number; item: object }[];
  /** The names of the exports that are still to come. */
  readonly awaited: readonly string[];
}

/** A pack starts with this, as a line of JSON. */
export interface SymbolsHeader {
  readonly strings: readonly string[];
  /** The keys of each kind of object. */
  readonly forms: readonly (readonly string[])[];
  /** The length of each column, in the order of their first use. */
  readonly columns: readonly number[];
}

/** The same, for a pack of media: each file's type and length. */
export type MediaHeader = readonly (readonly [type: string, bytes: number])[];

/** What the next value of a column is. */
export const Tag = {
  undefined: 0,
  null: 1,
  false: 2,
  true: 3,
  string: 4,
  array: 5,
  path: 6,
  /** A value that others refer to. Entries are numbered as they begin. */
  entry: 7,
  reference: 8,
  picture: 9,
  sound: 10,
  /** A number that no scale makes whole, as text. */
  spelt: 11,
  /** Plus the index of its scale. It is given as a step from the column's last number. */
  number: 12,
  /** Plus the index of its form. */
  object: 20,
} as const;

export const SCALES = [1, 2, 20, 100, 1e3, 1e4, 1e5, 1e6] as const;

/** What the next segment of a path is. */
export const Step = {
  move: 0,
  /** To the start of an earlier edge. */
  moveBack: 1,
  line: 2,
  across: 3,
  down: 4,
  curve: 5,
  lineHome: 6,
  curveHome: 7,
  /** Plus its index among the known edges from here. */
  known: 8,
} as const;

const MOST_FIELDS = 24;

/** An object with more keys than any symbol has is a table, such as a font's glyphs. */
export function columnOf(key: string, form: readonly string[], outer: string): string {
  return form.length > MOST_FIELDS ? `${outer}*` : key;
}

/**
 * The edges of a symbol so far, in whole units. Most lie between two fills, and many under a line too, so
 * they come again, forwards or backwards.
 */
export class Edges {
  /** Six numbers for each way along an edge: its start, its control point or NaN twice, and its end. */
  readonly numbers: number[] = [];
  private readonly byStart = new Map<number, number[]>();

  /** Where in `numbers` the edges are that may start at a point. */
  from(x: number, y: number): readonly number[] | undefined {
    return this.byStart.get(hashOf(x, y));
  }

  add(x: number, y: number, controlX: number, controlY: number, toX: number, toY: number): void {
    this.addWay(x, y, controlX, controlY, toX, toY);
    this.addWay(toX, toY, controlX, controlY, x, y);
  }

  private addWay(
    x: number,
    y: number,
    controlX: number,
    controlY: number,
    toX: number,
    toY: number,
  ): void {
    const known = this.byStart.get(hashOf(x, y));
    if (known) known.push(this.numbers.length);
    else this.byStart.set(hashOf(x, y), [this.numbers.length]);
    this.numbers.push(x, y, controlX, controlY, toX, toY);
  }
}

export const NUMBERS_PER_EDGE = 12;

function hashOf(x: number, y: number): number {
  return ((x & 0x7fff) << 15) | (y & 0x7fff);
}
