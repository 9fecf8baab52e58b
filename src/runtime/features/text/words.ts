/** Puts a project's changed words into its symbols. The build has laid them out already. */
import { movedBounds, union } from '../../symbols/geometry';
import { IDENTITY } from '../../symbols/matrix';
import { type Stage, libraryOf } from '../../symbols/symbol';
import { runBox } from './static-text';
import type { Font, StaticTextSymbol, TextFieldSymbol, TextRun } from './symbols';

/** What a project's build makes of its `words.csv`. Its parts are no one else's business. */
export interface Words {
  readonly texts: readonly TextChange[];
  /** The owner's files, each under its path as its name. */
  readonly fonts: readonly Font[];
  readonly fieldFonts: readonly FieldFont[];
}

export interface TextChange {
  readonly folder: string;
  readonly name: string;
  readonly runs?: readonly NewRun[];
  readonly field?: FieldChange;
}

export interface NewRun extends Omit<TextRun, 'font'> {
  /** The font of the old run with this number, the owner's file with this path, or a device font. */
  readonly font: number | string | Font;
}

export type FieldChange = Pick<TextFieldSymbol, 'bounds' | 'text' | 'size' | 'align'>;

/** The files in which a field looks for a letter before it tries the SWF's font, and after. */
interface FieldFont extends Pick<Font, 'name' | 'bold' | 'italic'> {
  readonly first?: string;
  readonly last?: string;
}

export const NO_WORDS: Words = { texts: [], fonts: [], fieldFonts: [] };

/** It changes the symbols themselves, so call it once. A loaded SWF names its `folder`. */
export function withWords(stage: Stage, words: Words, folder = ''): Stage {
  if (words.texts.length + words.fonts.length === 0) return stage;
  const fileAt = (path?: string): Font | undefined => words.fonts.find(({ name }) => name === path);
  const filled = new Map<Font, Font>();
  const fill = (font: Font): Font => {
    if (font.ascent === undefined) return font;
    const { first, last } =
      words.fieldFonts.find(
        ({ name, bold, italic }) =>
          name === font.name && bold === font.bold && italic === font.italic,
      ) ?? {};
    const full = filled.get(font) ?? {
      ...font,
      glyphs: { ...fileAt(last)?.glyphs, ...font.glyphs, ...fileAt(first)?.glyphs },
      kerning: (fileAt(first) ?? font).kerning,
      hasStandIns: true,
    };
    filled.set(font, full);
    return full;
  };

  const own = words.texts.filter((change) => change.folder === folder);
  const changes = new Map(own.map((change) => [change.name, change]));
  for (const symbol of libraryOf(stage)) {
    const { runs, field } = changes.get(symbol.name) ?? {};
    if (symbol.kind === 'textField')
      Object.assign(symbol, field, { font: symbol.font && fill(symbol.font) });
    if (symbol.kind !== 'staticText' || !runs) continue;
    const fontOf = ({ font }: NewRun): Font =>
      (typeof font === 'string'
        ? fileAt(font)
        : typeof font === 'number'
          ? symbol.runs[font]?.font
          : font) ?? { name: '_sans' };
    reset(
      symbol,
      runs.map((run) => ({ ...run, font: fontOf(run) })),
    );
  }
  return { ...stage, fonts: stage.fonts?.map(fill) };
}

/** The box grows to hold the new words. It never shrinks, since scripts and buttons may go by it. */
function reset(symbol: StaticTextSymbol, runs: readonly TextRun[]): void {
  const boxes = runs.map((run) => movedBounds(runBox(run), symbol.matrix ?? IDENTITY));
  Object.assign(symbol, { runs, bounds: symbol.bounds && boxes.reduce(union, symbol.bounds) });
}
