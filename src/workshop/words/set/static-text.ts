/** Sets new words in the style and place of a static text. */
import { PLAIN, type Span } from '../../../runtime/features/text/format';
import { type Letter, type Line, pixels } from '../../../runtime/features/text/layout';
import type { Font } from '../../../runtime/features/text/symbols';
import type { NewRun } from '../../../runtime/features/text/words';
import { toTwip } from '../../../runtime/symbols/matrix';
import { addTo } from '../../../swf/read/tidy';
import type { FontMeasures, StaticStyle, StaticUse } from '../catalog';
import { type FontFile, type FontFiles, looksBold } from './font-files';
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

/** How the words in one of the SWF's fonts are to be drawn. */
interface Choice {
  readonly font: NewRun['font'] | undefined;
  readonly ruler: Font;
  readonly missing: readonly string[];
  /** Makes the capitals of another font as tall as the SWF's. */
  readonly zoom: number;
}

const SPARE_ON_LEFT = { left: 0, center: 0.5, right: 1 };
/** How far the middle of a capital is above the baseline, in ems. */
const MIDDLE = 0.35;
const DEVICE_CAP_HEIGHT = 733;
const [LEAST_ZOOM, MOST_ZOOM] = [0.6, 1.2];

export function setStaticText(
  use: StaticUse,
  request: Request,
  fonts: readonly FontMeasures[],
  files: FontFiles,
): Outcome<NewRun[]> {
  const pieces = styled(request.pieces, use);
  const texts = new Map<number, string[]>();
  for (const { text, style } of pieces) addTo(texts, style.font, text);
  const choices = new Map(
    [...texts].map(([at, text]) => [
      at,
      choose(String(at), fonts[at] as FontMeasures, text.join(''), files),
    ]),
  );
  const rulers = [...choices.values()].map((choice) => choice.ruler);

  const { align = use.align, width = use.width } = request;
  const [start, end] = use.extent;
  const left = start + (end - start - width) * SPARE_ON_LEFT[align];
  const paragraphs = paragraphsOf(pieces);
  const top = use.paragraphs[0]?.[0] ?? 0;
  const lowest = use.paragraphs.reduce((most, [, last]) => Math.max(most, last), top);
  const hasSameParts = paragraphs.length === use.paragraphs.length;
  // Lines that the translator has broken get room below, if there was none.
  const bottom = Math.max(
    lowest,
    hasSameParts ? top : top + (paragraphs.length - 1) * use.lineHeight,
  );

  const setting = largestFitting((scale) => {
    const runs: NewRun[] = [];
    const lineHeight = use.lineHeight * scale;
    const lift =
      top === bottom && align === 'center' ? MIDDLE * use.styles[0].size * (1 - scale) : 0;
    let [baseline, fits] = [top - lift - lineHeight, true];
    paragraphs.forEach((paragraph, at) => {
      const [first = -Infinity, , indent = 0] = (hasSameParts && use.paragraphs[at]) || [];
      // A paragraph stays beside whatever it stood by, unless the one before has pushed it down.
      const gap = first - (use.paragraphs[at - 1]?.[1] ?? first);
      if (hasSameParts && at > 0)
        baseline = (gap > 0 ? Math.max(first, baseline + gap * scale) : first) - lineHeight;
      const spans = paragraph.map((piece) =>
        spanOf(piece, scale * (choices.get(piece.style.font)?.zoom ?? 1), align),
      );
      const styles = new Map(spans.map(({ format }, index) => [format, paragraph[index]?.style]));
      const layout = measure(spans, rulers, width - indent, true);
      fits &&= !cutsWord(layout);
      for (const line of layout.lines) {
        baseline += lineHeight;
        for (const letters of stretchesOf(line)) {
          const style = styles.get(letters[0].format) as StaticStyle;
          runs.push({
            text: letters.map(({ character }) => character).join(''),
            font: choices.get(style.font)?.font ?? style.run,
            ...{ size: letters[0].format.size, color: style.color },
            x: toTwip(left + indent + pixels(letters[0].x)),
            y: toTwip(baseline - style.rise * scale),
            advances: letters.map(({ advance }) => pixels(advance)),
          });
        }
      }
    });
    return { change: runs, fits: fits && baseline <= bottom + 0.5 };
  });
  const missing = [...choices].map(
    ([at, choice]) => [fonts[at] as FontMeasures, choice.missing] as const,
  );
  return { ...setting, missing: new Map(missing) };
}

/** One font draws all the words, since a word in two fonts looks like a ransom note. */
function choose(name: string, font: FontMeasures, text: string, files: FontFiles): Choice {
  const letters = lettersIn(text);
  const zoomFor = (capHeight: number | undefined): number =>
    font.capHeight && capHeight
      ? Math.min(Math.max(font.capHeight / capHeight, LEAST_ZOOM), MOST_ZOOM)
      : 1;
  const inFile = (file: FontFile): Choice => {
    file.takeText(text);
    const { glyphs, kerning } = file.font;
    const missing = letters.filter((letter) => !file.has(letter));
    return {
      font: file.path,
      zoom: zoomFor(file.capHeight),
      missing,
      ruler: ruler(name, text, (one) => glyphs?.[one]?.advance, { kerning }),
    };
  };
  const isWhole = (file: FontFile | undefined): file is FontFile =>
    file !== undefined && letters.every((letter) => file.has(letter));

  const [named, fallback] = [files.named(font), files.fallbackFor(font)];
  const missing = letters.filter((letter) => !(letter in font.advances));
  if (isWhole(named)) return inFile(named);
  if (missing.length === 0)
    return {
      font: undefined,
      zoom: 1,
      missing,
      ruler: ruler(name, text, (one) => font.advances[one]),
    };
  const file = isWhole(fallback) ? fallback : (named ?? fallback);
  if (file) return inFile(file);
  const bold = looksBold(font);
  return {
    font: { name: '_sans', bold },
    zoom: zoomFor(DEVICE_CAP_HEIGHT),
    missing,
    ruler: ruler(name, text, () => undefined, { bold }),
  };
}

function paragraphsOf(pieces: readonly Styled<StaticStyle>[]): Styled<StaticStyle>[][] {
  const paragraphs: Styled<StaticStyle>[][] = [[]];
  for (const { text, style } of pieces) {
    for (const [at, part] of text.split('\n').entries()) {
      if (at > 0) paragraphs.push([]);
      paragraphs.at(-1)?.push({ text: part.replaceAll('\t', ' '), style });
    }
  }
  return paragraphs;
}

function spanOf(
  { text, style }: Styled<StaticStyle>,
  scale: number,
  align: StaticUse['align'],
): Span {
  const lettering = { font: String(style.font), size: toTwip(style.size * scale), kerning: true };
  return { text, format: { ...PLAIN, ...lettering, align, letterSpacing: style.spacing * scale } };
}

/** A line's letters, parted where the style changes. */
function stretchesOf({ letters }: Line): [Letter, ...Letter[]][] {
  const stretches: [Letter, ...Letter[]][] = [];
  for (const letter of letters) {
    const last = stretches.at(-1);
    if (last?.[0].format === letter.format) last.push(letter);
    else stretches.push([letter]);
  }
  return stretches;
}
