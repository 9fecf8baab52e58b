/**
 * Reads Flash's small HTML into spans. No browser ever sees the markup. How each SWF version treats
 * white space, line breaks and stray end tags was found out by Ruffle's contributors.
 */
import { type FullFormat, type Span, type TextFormat, joinSpans, withFormat } from './format';
import { ELEMENTS, type ElementRule } from './html-elements';
import { type Attributes, tokensOf } from './html-tokens';

/** A format for a tag or class. `display` counts only for tags of the author's own. */
export interface Style extends TextFormat {
  readonly display?: 'block' | 'inline' | 'none';
}

/** Styles by selector in lower case: a tag such as `p`, or a class such as `.note`. */
export type StyleSheet = ReadonlyMap<string, Style>;

export interface HtmlOptions {
  readonly format: FullFormat;
  readonly swfVersion: number;
  readonly multiline?: boolean;
  readonly condenseWhite?: boolean;
  readonly styleSheet?: StyleSheet;
}

/** An element with its look worked out, or with no parent the field itself. */
interface Element extends Pick<ElementRule, 'role'>, Pick<Style, 'display'> {
  readonly parent?: Element;
  readonly name?: string;
  readonly format: FullFormat;
}

/** What the markup asks for, before a field's settings say what comes of it. */
type Piece = Span & {
  readonly kind: 'text' | 'softBreak' | 'break' | 'freshLine';
};

const BREAK = '\r';
const WHITE_SPACE = /[ \t\r\n]+/g;

export function readHtml(html: string, options: HtmlOptions): Span[] {
  const spans: Span[] = [];
  for (const piece of piecesOf(html, options)) {
    const text = shown(piece, spans.at(-1)?.text.at(-1) ?? BREAK, options);
    if (text) spans.push({ text, format: piece.format });
  }
  return joinSpans(spans);
}

/** The characters that a piece adds after the `last` one. */
function shown({ kind, text }: Piece, last: string, options: HtmlOptions): string {
  const { swfVersion, multiline, condenseWhite } = options;
  if (kind === 'softBreak') return text;
  if (kind !== 'text') {
    const isWanted = kind === 'break' || last !== BREAK;
    return isWanted && (multiline || swfVersion <= 6) ? text : '';
  }
  const condensed = text.replace(WHITE_SPACE, ' ');
  if (swfVersion < 8 && condensed === ' ') return '';
  if (!condenseWhite) return text.replaceAll('\n', BREAK);
  const isSpaced = swfVersion >= 8 && (last === ' ' || last === BREAK);
  return isSpaced && condensed.startsWith(' ') ? condensed.slice(1) : condensed;
}

function* piecesOf(html: string, options: HtmlOptions): Generator<Piece> {
  const { format, swfVersion } = options;
  let element: Element = { format: swfVersion >= 8 ? format : { ...format, align: 'left' } };
  let closedFont = format;
  let owesParagraphEnd = false;

  for (const token of tokensOf(html)) {
    if (token.kind === 'text') {
      if (element.display !== 'none') yield { ...token, format: element.format };
    } else if (token.kind === 'start') {
      const role = ELEMENTS.get(token.name)?.role;
      if (role === 'break' || role === 'softBreak') yield lineEnd(role, element.format);
      else if (role !== 'image') {
        if (role === 'item') yield lineEnd('freshLine', element.format);
        owesParagraphEnd ||= role === 'paragraph';
        element = childOf(element, token.name, token.attributes, options);
      }
    } else if (element.parent && element.name === token.name) {
      if (element.name === 'font') closedFont = element.format;
      if (element.display === 'block') yield lineEnd('softBreak', element.format);
      if (element.role === 'item') yield lineEnd('break', element.format);
      if (element.role === 'paragraph' && owesParagraphEnd) {
        yield lineEnd('break', paragraphEndFormat(element.format, closedFont));
        owesParagraphEnd = false;
      }
      element = element.parent;
    }
  }
}

function lineEnd(kind: Piece['kind'], format: FullFormat): Piece {
  return { kind, text: BREAK, format };
}

/** The tag's style comes first, then its class's, then what the tag itself says. */
function childOf(parent: Element, name: string, given: Attributes, options: HtmlOptions): Element {
  const { styleSheet, swfVersion } = options;
  const rule = ELEMENTS.get(name);
  const className = given.get('class')?.toLowerCase();
  const tagStyle = !rule || rule.isSelectable ? styleSheet?.get(name) : undefined;
  const classStyle = className === undefined ? undefined : styleSheet?.get(`.${className}`);
  let { format } = parent;
  for (const layer of [tagStyle, classStyle, rule?.format?.(given, parent.format, swfVersion)]) {
    if (layer) format = withFormat(format, layer);
  }
  const own = tagStyle && !rule ? (tagStyle.display ?? 'block') : 'inline';
  const display = parent.display === 'none' ? 'none' : own;
  return { parent, name, role: rule?.role, format, display };
}

/** The break that ends a paragraph is plain, and in the lettering of the last `</font>`. */
function paragraphEndFormat(paragraph: FullFormat, closedFont: FullFormat): FullFormat {
  const { font, size, color, letterSpacing, kerning } = closedFont;
  const lettering = { font, size, color, letterSpacing, kerning };
  const plain = { bold: false, italic: false, underline: false, url: '', target: '' };
  return { ...paragraph, ...lettering, ...plain };
}
