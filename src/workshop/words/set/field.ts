/** Gives a text field new words to start with, at a size that its box shows whole. */
import { PLAIN, type Span, withFormat } from '../../../runtime/features/text/format';
import { writeHtml } from '../../../runtime/features/text/html-writer';
import { bottomOf, pixels } from '../../../runtime/features/text/layout';
import { EM, type Font } from '../../../runtime/features/text/symbols';
import { GUTTER } from '../../../runtime/features/text/text-box';
import type { FieldChange } from '../../../runtime/features/text/words';
import { toTwip } from '../../../runtime/symbols/matrix';
import type { FieldStyle, FieldUse, FontMeasures } from '../catalog';
import type { Tagged } from '../tags';
import type { FontFiles } from './font-files';
import {
  type Outcome,
  type Request,
  type Styled,
  cutsWord,
  largestFitting,
  lettersIn,
  measure,
  ruler,
  styled,
} from './typeset';

const DEVICE_HEIGHTS = { ascent: 0.905 * EM, descent: 0.212 * EM };

export function setField(
  use: FieldUse,
  original: readonly Tagged[],
  request: Request,
  fonts: readonly FontMeasures[],
  files: FontFiles,
): Outcome<FieldChange> {
  const missing = new Map<FontMeasures, string[]>();
  const fontOf = ({ font }: FieldStyle): FontMeasures | undefined => fonts[font ?? -1];
  const inSwf = ({ text, style }: Styled<FieldStyle>, at: number): Font => {
    const font = fontOf(style);
    const { ascent, descent } = font ?? DEVICE_HEIGHTS;
    const bold = !font && style.format.bold;
    return ruler(String(at), text, (one) => font?.advances[one], { ascent, descent, bold });
  };
  const withFiles = (piece: Styled<FieldStyle>, at: number): Font => {
    const font = fontOf(piece.style);
    if (!font) return inSwf(piece, at);
    const [named, fallback] = [files.named(font), files.fallbackFor(font)];
    named?.takeText(piece.text);
    fallback?.take(piece.text);
    const advanceOf = (one: string): number | undefined =>
      named?.font.glyphs?.[one]?.advance ??
      font.advances[one] ??
      fallback?.font.glyphs?.[one]?.advance;
    const lacking = lettersIn(piece.text).filter((one) => advanceOf(one) === undefined);
    missing.set(font, [...new Set([...(missing.get(font) ?? []), ...lacking])]);
    return ruler(String(at), piece.text, advanceOf, { ascent: font.ascent, descent: font.descent });
  };

  const align = request.align ?? use.styles[0].format.align;
  const bounds = widened(use, request.width, align);
  const spansOf = (pieces: readonly Styled<FieldStyle>[], scale: number): Span[] =>
    pieces.map(({ text, style }) => {
      const format = withFormat(PLAIN, {
        ...style.format,
        align: request.align ?? style.format.align,
      });
      const size = scale === 1 ? format.size : Math.max(Math.floor(format.size * scale), 1);
      return { text, format: { ...format, size } };
    });

  const [old, pieces] = [piecesOf(use, original), piecesOf(use, request.pieces)];
  const before = overflowOf(use, spansOf(old, 1), old.map(inSwf));
  // Text that ran a line past the bottom was made to be scrolled.
  const scrolls = before.lines > 1 && before.overBottom > (use.styles[0].format.size ?? PLAIN.size);
  const rulers = pieces.map(withFiles);
  const { spans, ...setting } = largestFitting((scale) => {
    const spans = spansOf(pieces, scale);
    const { isCut, overRight, overBottom } = overflowOf(use, spans, rulers, bounds);
    const isInside = overRight <= 0 && (scrolls || overBottom <= Math.max(before.overBottom, 0));
    return { spans, fits: (isInside || use.grows === true) && (!isCut || before.isCut) };
  });

  const size = spans[0]?.format.size;
  const change = use.html
    ? { bounds, text: writeHtml(spans) }
    : { bounds, size, align, text: spans.map(({ text }) => text).join('') };
  return { ...setting, missing, change };
}

interface Overflow {
  readonly isCut: boolean;
  readonly overRight: number;
  readonly overBottom: number;
  readonly lines: number;
}

/** How far spans run past a box, in pixels. Each is measured by the ruler with its number. */
function overflowOf(
  use: FieldUse,
  spans: readonly Span[],
  rulers: readonly Font[],
  box = use.bounds,
): Overflow {
  const named = spans.map((span, at) => ({
    ...span,
    format: { ...span.format, font: String(at) },
  }));
  const layout = measure(named, rulers, box.right - box.left - 2 * GUTTER, use.wordWrap ?? false);
  const last = layout.lines.findLast(({ letters }) => letters.some((one) => one.character > ' '));
  const right = Math.max(...layout.lines.map(({ left, width }) => left + width));
  return {
    isCut: cutsWord(layout),
    overRight: use.wordWrap ? 0 : pixels(right) - (box.right - box.left - 2 * GUTTER),
    overBottom: pixels(last ? bottomOf(last) : 0) - (box.bottom - box.top - GUTTER),
    lines: layout.lines.length,
  };
}

/** With the white space that was round the phrase, and Flash's own line breaks. */
function piecesOf(use: FieldUse, tagged: readonly Tagged[]): Styled<FieldStyle>[] {
  const pieces: Styled<FieldStyle>[] = [];
  for (const piece of styled(tagged, use)) {
    // Before SWF 8, markup loses a space that stands alone between tags.
    const before = piece.text.trim() ? undefined : pieces.pop();
    pieces.push(before ? { ...before, text: before.text + piece.text } : piece);
  }
  const lineBreak = use.multiline || !use.html ? '\r' : ' ';
  return pieces.map(({ text, style }, at) => {
    const whole =
      (at === 0 ? use.margins[0] : '') + text + (at === pieces.length - 1 ? use.margins[1] : '');
    return { text: whole.replaceAll('\n', lineBreak), style };
  });
}

/** The box keeps the side to which its text is aligned. */
function widened(
  { bounds }: FieldUse,
  width: number | undefined,
  align?: string,
): FieldUse['bounds'] {
  if (width === undefined) return bounds;
  const more = width + 2 * GUTTER - (bounds.right - bounds.left);
  const left = toTwip(bounds.left - more * (align === 'right' ? 1 : align === 'center' ? 0.5 : 0));
  return { ...bounds, left, right: toTwip(left + width + 2 * GUTTER) };
}
