/** The tags that Flash knows, as a table. Their quirks were found out by Ruffle's contributors. */
import type { Color } from '../../symbols/art';
import { type FullFormat, type TextFormat, alignmentNamed } from './format';
import type { Attributes } from './html-tokens';

export interface ElementRule {
  /** Its part in breaking lines. A `break` or `softBreak`, like an `image`, holds nothing. */
  readonly role?: 'paragraph' | 'item' | 'break' | 'softBreak' | 'image';
  /** Whether a style sheet can select it by its name. */
  readonly isSelectable?: boolean;
  readonly format?: (given: Attributes, outer: FullFormat, swfVersion: number) => TextFormat;
}

const FONT_SIZES = { least: 1, most: 127 };

export const ELEMENTS: ReadonlyMap<string, ElementRule> = new Map(
  Object.entries<ElementRule>({
    a: {
      isSelectable: true,
      format: (given) => ({ url: given.get('href'), target: given.get('target') }),
    },
    b: { format: () => ({ bold: true }) },
    br: { role: 'break' },
    font: { format: fontFormat },
    i: { format: () => ({ italic: true }) },
    img: { role: 'image' },
    li: { role: 'item', isSelectable: true, format: () => ({ bullet: true }) },
    p: {
      role: 'paragraph',
      isSelectable: true,
      format: (given) => ({ align: alignmentNamed(given.get('align')) }),
    },
    sbr: { role: 'softBreak' },
    span: {},
    textformat: { format: lineFormat },
    u: { format: () => ({ underline: true }) },
  }),
);

function fontFormat(given: Attributes, outer: FullFormat, swfVersion: number): TextFormat {
  const kerning = given.get('kerning');
  return {
    font: given.get('face'),
    size: fontSize(given.get('size') ?? '', outer.size),
    color: fontColor(given.get('color') ?? ''),
    letterSpacing: amount(given.get('letterspacing')),
    kerning: kerning === undefined ? undefined : amount(kerning) === 1 && swfVersion >= 8,
  };
}

function lineFormat(given: Attributes): TextFormat {
  const lengths = ['leftMargin', 'rightMargin', 'indent', 'blockIndent', 'leading'] as const;
  const stops = given.get('tabstops')?.split(',').map(amount);
  return {
    ...Object.fromEntries(lengths.map((name) => [name, amount(given.get(name.toLowerCase()))])),
    tabStops: stops?.filter((stop) => stop !== undefined),
  };
}

function amount(text: string | undefined): number | undefined {
  const value = parseFloat(text ?? '');
  return Number.isFinite(value) ? value : undefined;
}

/** In whole pixels. `+2` and `-2` count from the size round the tag. */
function fontSize(text: string, outer: number): number | undefined {
  if (!/^[+-]?\d/.test(text)) return undefined;
  const size = parseInt(text, 10) + (/^\d/.test(text) ? 0 : outer);
  return Math.min(Math.max(size, FONT_SIZES.least), FONT_SIZES.most);
}

/** Only a hexadecimal number, whose low 24 bits count: `#f00` is a dark green, and `red` nothing. */
function fontColor(text: string): Color | undefined {
  const [, digits] = /^#\s*([\da-f]+)/.exec(text.toLowerCase()) ?? [];
  return digits === undefined ? undefined : `#${`00000${digits}`.slice(-6)}`;
}
