/**
 * What the import measures of each phrase, so that a build can set other words in its place without
 * running the project. `gather/` writes it, and `set/` reads it.
 */
import type { FullFormat } from '../../runtime/features/text/format';
import type { Font } from '../../runtime/features/text/symbols';
import type { Color } from '../../runtime/symbols/art';
import type { Bounds } from '../../runtime/symbols/geometry';

export const TABLE_FILE = 'words.csv';
export const GUIDE_FILE = 'words.md';
export const CATALOG_FILE = 'stage/phrases.json';
export const FONTS_FOLDER = 'fonts/';

export interface Catalog {
  readonly fonts: readonly FontMeasures[];
  readonly phrases: readonly Phrase[];
}

/** An embedded font without its outlines. */
export interface FontMeasures extends Pick<
  Font,
  'name' | 'bold' | 'italic' | 'ascent' | 'descent'
> {
  /** How tall its capitals are, if it has any that tell. */
  readonly capHeight?: number;
  /** For each character that it has. */
  readonly advances: Readonly<Record<string, number>>;
}

/** One row of the table. Its first use gives it its id. */
export interface Phrase {
  /** With tags round the words that stand out. */
  readonly original: string;
  readonly uses: readonly Use[];
}

export type Use = StaticUse | FieldUse;

interface SymbolUse<Style> {
  /** The folder of the SWF that has the symbol. The movie itself has none. */
  readonly folder: string;
  readonly name: string;
  /** By the number of their tag. The first is for words outside any. */
  readonly styles: readonly [Style, ...Style[]];
  /** That of the first letter, where it differs from the rest of its word. */
  readonly initial?: Style;
}

export const ALIGNMENTS = ['left', 'center', 'right'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** Lengths are in the coordinates of the symbol's runs. */
export interface StaticUse extends SymbolUse<StaticStyle> {
  readonly kind: 'static';
  readonly align: Alignment;
  /** Where the original starts and ends. New words keep its left, its middle or its right. */
  readonly extent: readonly [left: number, right: number];
  /** The room that they have. */
  readonly width: number;
  /** The first and last baseline of each paragraph, and how far it is indented. */
  readonly paragraphs: readonly (readonly [first: number, last: number, indent: number])[];
  readonly lineHeight: number;
  /** The symbols that hold its other letters, where each has its own. */
  readonly rest?: readonly string[];
}

export interface StaticStyle {
  /** Among the catalog's fonts. */
  readonly font: number;
  /** One of the symbol's runs that has that font. */
  readonly run: number;
  readonly size: number;
  readonly color: Color;
  /** Between letters. */
  readonly spacing: number;
  /** Above the baseline. */
  readonly rise: number;
}

export interface FieldUse extends SymbolUse<FieldStyle> {
  readonly kind: 'field';
  readonly bounds: Bounds;
  readonly html?: boolean;
  readonly multiline?: boolean;
  readonly wordWrap?: boolean;
  /** Its box fits itself to the text. */
  readonly grows?: boolean;
  /** The white space before and after the phrase. */
  readonly margins: readonly [string, string];
}

export interface FieldStyle {
  /** None for a device font. */
  readonly font?: number;
  /** Where it differs from plain text. */
  readonly format: Partial<FullFormat>;
}

export function idOf({ folder, name }: Pick<Use, 'folder' | 'name'>): string {
  return folder + name;
}

/** As the name of a file that stands for it, such as `Verdana Bold`. */
export function fontLabel({ name, bold, italic }: Pick<Font, 'name' | 'bold' | 'italic'>): string {
  const style = [bold && 'Bold', italic && 'Italic'].filter((word) => word && !name.includes(word));
  return [name, ...style].join(' ').replace(/[\p{C}<>:"/\\|?*]/gu, '-');
}
