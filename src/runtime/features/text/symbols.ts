import type { Color, Path } from '../../symbols/art';
import type { Bounds } from '../../symbols/geometry';
import type { Matrix } from '../../symbols/matrix';

/** A font's outlines and measures are in these parts of its size, as in a SWF. */
export const EM = 1024;

/** Its origin is on the baseline, and y grows downward. */
export interface Glyph {
  readonly path: Path;
  /** How far the pen moves on. The default is just past the outline. */
  readonly advance?: number;
}

/** With no `glyphs` it names a device font: a typeface, or `_sans`, `_serif` or `_typewriter`. */
export interface Font {
  readonly name: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** By character. A glyph whose character is not known has one from the private use area. */
  readonly glyphs?: Readonly<Record<string, Glyph>>;
  /** A text field can use the outlines only of a font that has `ascent`. */
  readonly ascent?: number;
  readonly descent?: number;
  /** Added to the first advance of a pair, such as `AV`. */
  readonly kerning?: Readonly<Record<string, number>>;
  /** A text field draws the letters that it lacks in the device's font. Flash leaves them out. */
  readonly hasStandIns?: boolean;
  /** Its name in the library, by which a `TextFormat` may ask for it too. */
  readonly exportName?: string;
}

/** Words on one line, in one style. They start at `x`, and `y` is the baseline. */
export interface TextRun {
  readonly text: string;
  readonly font: Font;
  readonly size: number;
  readonly color: Color;
  readonly x: number;
  readonly y: number;
  /** Pixels from each character to the next. Used only while there is one for each character. */
  readonly advances?: readonly number[];
}

/** Text that never changes, and that scripts cannot see. */
export interface StaticTextSymbol {
  readonly kind: 'staticText';
  readonly name: string;
  readonly runs: readonly TextRun[];
  /** Moves all the runs. */
  readonly matrix?: Matrix;
  /** What `_width` and `hitTest` go by. The default is the box round the letters. */
  readonly bounds?: Bounds;
  /** All of that box can be hit, as with Flash 8's "anti-alias for readability". */
  readonly solid?: boolean;
}

export type TextAlign = 'left' | 'center' | 'right' | 'justify';
export type AutoSize = 'none' | 'left' | 'center' | 'right';

/** Dynamic or input text. Lengths are in pixels, and a switch is off unless it says otherwise. */
export interface TextFieldSymbol {
  readonly kind: 'textField';
  readonly name: string;
  /** The box. The text keeps 2 pixels inside it. */
  readonly bounds: Bounds;
  /** What it starts with: markup, if `html` is set. */
  readonly text?: string;
  /** The variable that it shows and sets: a name on its clip, or a path such as `_root.score`. */
  readonly variable?: string;

  /** The default is the device's Times New Roman, at size 12, in black. */
  readonly font?: Font;
  readonly size?: number;
  readonly color?: Color;
  /** Draws with outlines from the stage's fonts, and leaves out the characters that have none. */
  readonly embedFonts?: boolean;
  readonly align?: TextAlign;
  readonly leftMargin?: number;
  readonly rightMargin?: number;
  readonly indent?: number;
  /** Extra space between lines. */
  readonly leading?: number;

  /** The user can type in it. */
  readonly input?: boolean;
  /** On unless set to false. */
  readonly selectable?: boolean;
  readonly html?: boolean;
  readonly multiline?: boolean;
  readonly wordWrap?: boolean;
  readonly password?: boolean;
  /** A black line round the box, and white behind the text. */
  readonly border?: boolean;
  /** Which side stays put while the box fits itself to the text. A SWF can only ask for `left`. */
  readonly autoSize?: AutoSize;
  readonly maxChars?: number;
  /** The characters that can be typed, such as `0-9.` or `^ ` for all but a space. Not in a SWF. */
  readonly restrict?: string;
}

declare module '../../symbols/symbol' {
  interface SymbolKinds {
    staticText: StaticTextSymbol;
    textField: TextFieldSymbol;
  }

  interface Stage {
    /** The fonts that text fields find by name, for `<font face>`, `<b>` and `TextFormat`. */
    readonly fonts?: readonly Font[];
  }
}
