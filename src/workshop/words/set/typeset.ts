/** What static text and fields share: measuring words by the runtime's own layout, and making them fit. */
import type { Span } from '../../../runtime/features/text/format';
import { PLAIN } from '../../../runtime/features/text/format';
import { guessAdvance } from '../../../runtime/features/text/glyphs';
import { type Layout, layOut, twips } from '../../../runtime/features/text/layout';
import { EM, type Font } from '../../../runtime/features/text/symbols';
import type { Alignment, FontMeasures } from '../catalog';
import type { Tagged } from '../tags';

/** What a row asks for. */
export interface Request {
  readonly pieces: readonly Tagged[];
  readonly align?: Alignment;
  readonly width?: number;
}

export interface Outcome<Change> {
  readonly change: Change;
  /** The letters that each font lacks. */
  readonly missing: ReadonlyMap<FontMeasures, readonly string[]>;
  /** Of its original size. */
  readonly scale: number;
  readonly fits: boolean;
}

export interface Styled<Style> {
  readonly text: string;
  readonly style: Style;
}

const SMALLEST_PERCENT = 30;
const STEP_PERCENT = 2;
const BOLD_WIDTH = 1.08;

export function styled<Style>(
  pieces: readonly Tagged[],
  { styles, initial }: { styles: readonly [Style, ...Style[]]; initial?: Style },
): Styled<Style>[] {
  return pieces.flatMap(({ text, tag }, at) => {
    const style = styles[tag] ?? styles[0];
    if (at > 0 || !initial) return [{ text, style }];
    const [first = '', ...rest] = text;
    return [
      { text: first, style: initial },
      { text: rest.join(''), style },
    ];
  });
}

/** The distinct letters of a text that need an outline. */
export function lettersIn(text: string): string[] {
  return [...new Set(text.match(/[^\s\p{Cc}]/gu))];
}

/** A font with no outlines, to measure a text by. The device's letters are guessed, so that every build agrees. */
export function ruler(
  name: string,
  text: string,
  advanceOf: (character: string) => number | undefined,
  more: Pick<Font, 'ascent' | 'descent' | 'kerning' | 'bold'> = {},
): Font {
  const guess = (character: string): number =>
    guessAdvance(character) * EM * (more.bold ? BOLD_WIDTH : 1);
  const glyphs = [...new Set(text)].map(
    (character) =>
      [character, { path: [], advance: advanceOf(character) ?? guess(character) }] as const,
  );
  return { ...more, name, glyphs: Object.fromEntries(glyphs) };
}

export function measure(
  spans: readonly Span[],
  fonts: readonly Font[],
  width: number,
  wordWrap: boolean,
): Layout {
  const format = spans[0]?.format ?? PLAIN;
  const settings = { input: false, password: false, swfVersion: 8 };
  return layOut(spans, { ...settings, width: twips(width), wordWrap, format, fonts });
}

/** Whether a line ends in the middle of a word, which was too long for any line. */
export function cutsWord({ lines }: Layout): boolean {
  return lines.some((line, at) => {
    const across = `${line.letters.at(-1)?.character}${lines[at + 1]?.letters[0]?.character ?? ' '}`;
    return /^[\p{Cased}\d][\p{Cased}\d.,!?]$/u.test(across);
  });
}

/** The largest setting that fits, or else the smallest that can be read at all. */
export function largestFitting<Setting extends { fits: boolean }>(
  set: (scale: number) => Setting,
): Setting & { scale: number } {
  for (let percent = 100; ; percent -= STEP_PERCENT) {
    const setting = set(percent / 100);
    if (setting.fits || percent <= SMALLEST_PERCENT) return { ...setting, scale: percent / 100 };
  }
}
