import type { Color } from '../../symbols/art';
import type { TextAlign } from './symbols';

/** How one character is set. A line takes its alignment, margins and leading from its first. */
export interface FullFormat {
  readonly font: string;
  readonly size: number;
  readonly color: Color;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly letterSpacing: number;
  /** For embedded fonts. Device fonts are always kerned. */
  readonly kerning: boolean;
  /** Makes it a link. */
  readonly url: string;
  readonly target: string;

  readonly align: TextAlign;
  readonly leftMargin: number;
  readonly rightMargin: number;
  readonly indent: number;
  readonly blockIndent: number;
  readonly leading: number;
  readonly tabStops: readonly number[];
  readonly bullet: boolean;
}

/** What is left out stays as it is when the format is set, and is mixed when it is read. */
export type TextFormat = Partial<FullFormat>;

/** A stretch of text in one format. */
export interface Span {
  readonly text: string;
  readonly format: FullFormat;
}

export const PLAIN: FullFormat = {
  font: 'Times New Roman',
  size: 12,
  color: '#000000',
  bold: false,
  italic: false,
  underline: false,
  letterSpacing: 0,
  kerning: false,
  url: '',
  target: '',
  align: 'left',
  leftMargin: 0,
  rightMargin: 0,
  indent: 0,
  blockIndent: 0,
  leading: 0,
  tabStops: [],
  bullet: false,
};

const PROPERTIES = Object.keys(PLAIN) as (keyof FullFormat)[];
const ALIGNMENTS: readonly TextAlign[] = ['left', 'center', 'right', 'justify'];

export function withFormat(base: FullFormat, changes: TextFormat): FullFormat {
  const entries = PROPERTIES.map((name) => [name, changes[name] ?? base[name]]);
  return { ...(Object.fromEntries(entries) as FullFormat), font: changes.font || base.font };
}

export function alignmentNamed(name = ''): TextAlign | undefined {
  return ALIGNMENTS.find((align) => align === name.toLowerCase());
}

export function textOf(spans: readonly Span[]): string {
  return spans.reduce((all, span) => all + span.text, '');
}

/** As `slice` does for a string. */
export function sliceSpans(spans: readonly Span[], from: number, to = Infinity): Span[] {
  let end = 0;
  return spans.flatMap(({ text, format }) => {
    const start = end;
    end += text.length;
    const part = text.slice(Math.max(from - start, 0), Math.max(to - start, 0));
    return part ? [{ text: part, format }] : [];
  });
}

/** Leaves out empty spans, and makes one of neighbours that look alike. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && PROPERTIES.every((name) => agree(last.format, span.format, name))) {
      joined[joined.length - 1] = { text: last.text + span.text, format: last.format };
    } else if (span.text) {
      joined.push(span);
    }
  }
  return joined;
}

/** The properties on which all the spans agree. */
export function commonFormat(spans: readonly Span[]): TextFormat {
  const first = spans[0]?.format;
  if (!first) return {};
  const shared = PROPERTIES.filter((name) => spans.every((s) => agree(first, s.format, name)));
  return Object.fromEntries(shared.map((name) => [name, first[name]]));
}

function agree(a: FullFormat, b: FullFormat, name: keyof FullFormat): boolean {
  return name === 'tabStops' ? a.tabStops.join() === b.tabStops.join() : a[name] === b[name];
}
