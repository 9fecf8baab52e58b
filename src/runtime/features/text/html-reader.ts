import type { Color } from '../../symbols/art';
import {
  type FullFormat,
  type Span,
  type TextFormat,
  alignmentNamed,
  joinSpans,
  withFormat,
} from './format';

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

interface OpenTag {
  readonly name: string;
  readonly format: FullFormat;
  readonly display?: Style['display'];
}

type Attributes = ReadonlyMap<string, string>;

/** Text, a comment or a tag. Reading stops at a tag that never ends, as it does in Flash. */
const TOKEN = /([^<]+)|<!--.*?-->|<(\/?)([^\s/>]*)(?=[\s/>])((?:"[^"]*"|'[^']*'|[^>"'])*)>/gsy;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' }),
);
const BUILT_IN_TAGS = new Set('a b font i li p span textformat u'.split(' '));
const STYLED_TAGS = new Set(['a', 'li', 'p']);
const LARGEST_SIZE = 127;

/** Reads Flash's small HTML into spans. No browser ever sees the markup. */
export function readHtml(html: string, options: HtmlOptions): Span[] {
  const reader = new HtmlReader(options);
  for (const [, text, closing, tag = '', attributes = ''] of html.matchAll(TOKEN)) {
    const name = tag.toLowerCase();
    if (text) reader.addText(text);
    if (!name || /^[!?]/.test(name)) continue;
    if (!closing) reader.open(name, attributesIn(attributes));
    if (closing || attributes.endsWith('/')) reader.close(name);
  }
  return joinSpans(reader.spans);
}

class HtmlReader {
  readonly spans: Span[] = [];
  private readonly outside: OpenTag;
  private readonly tags: OpenTag[] = [];
  private readonly multiline: boolean;
  private inParagraph = false;
  /** The end of a paragraph is set in the font that was closed last. */
  private lastFont: FullFormat;

  constructor(private readonly options: HtmlOptions) {
    const { format, swfVersion, multiline = false } = options;
    this.outside = { name: '', format: swfVersion < 8 ? { ...format, align: 'left' } : format };
    this.multiline = multiline || swfVersion <= 6;
    this.lastFont = format;
  }

  addText(source: string): void {
    const { swfVersion, condenseWhite } = this.options;
    const text = decodeEntities(source);
    // Before SWF 8, white space alone between two tags is dropped.
    if (this.inner.display === 'none' || (swfVersion < 8 && !/[^ \t\r\n]/.test(text))) return;
    if (!condenseWhite) return this.add(text.replaceAll('\n', '\r'));
    const condensed = text.replace(/[ \t\r\n]+/g, ' ');
    const followsSpace = swfVersion >= 8 && ' \r'.includes(this.lastCharacter);
    this.add(followsSpace ? condensed.replace(/^ /, '') : condensed);
  }

  open(name: string, attributes: Attributes): void {
    if (name === 'sbr' || (name === 'br' && this.multiline)) this.add('\r');
    if (name === 'sbr' || name === 'br' || name === 'img') return;
    if (name === 'li' && this.multiline && !'\r'.includes(this.lastCharacter)) this.add('\r');
    if (name === 'p') this.inParagraph = true;

    const { styleSheet, swfVersion } = this.options;
    const isOwn = !BUILT_IN_TAGS.has(name);
    const byTag = isOwn || STYLED_TAGS.has(name) ? styleSheet?.get(name) : undefined;
    const byClass = styleSheet?.get(`.${attributes.get('class')?.toLowerCase()}`);
    const changes = [byTag, byClass, formatOfTag(name, attributes, this.inner.format, swfVersion)];
    const format = changes.reduce<FullFormat>(
      (sum, change) => (change ? withFormat(sum, change) : sum),
      this.inner.format,
    );
    const ownDisplay = isOwn && byTag ? (byTag.display ?? 'block') : undefined;
    this.tags.push({ name, format, display: this.inner.display === 'none' ? 'none' : ownDisplay });
  }

  /** An end tag that does not match the innermost open one is ignored. */
  close(name: string): void {
    const { name: innerName, format, display } = this.inner;
    if (name !== innerName) return;
    if (name === 'font') this.lastFont = format;
    if (display === 'block' || (name === 'li' && this.multiline)) this.add('\r');
    if (name === 'p' && this.multiline && this.inParagraph) {
      const { font, size, color, letterSpacing, kerning } = this.lastFont;
      const plain = { bold: false, italic: false, underline: false, url: '', target: '' };
      this.add('\r', { ...format, ...plain, font, size, color, letterSpacing, kerning });
      this.inParagraph = false;
    }
    this.tags.pop();
  }

  private get inner(): OpenTag {
    return this.tags.at(-1) ?? this.outside;
  }

  private get lastCharacter(): string {
    return this.spans.at(-1)?.text.at(-1) ?? '';
  }

  private add(text: string, format = this.inner.format): void {
    if (text) this.spans.push({ text, format });
  }
}

function formatOfTag(
  name: string,
  attributes: Attributes,
  outer: FullFormat,
  swfVersion: number,
): TextFormat | undefined {
  const number = (attribute: string): number | undefined => numberIn(attributes.get(attribute));
  switch (name) {
    case 'b':
      return { bold: true };
    case 'i':
      return { italic: true };
    case 'u':
      return { underline: true };
    case 'li':
      return { bullet: true };
    case 'p':
      return { align: alignmentNamed(attributes.get('align')) };
    case 'a':
      return { url: attributes.get('href'), target: attributes.get('target') };
    case 'font':
      return {
        font: attributes.get('face'),
        size: sizeIn(attributes.get('size'), outer.size),
        color: colorIn(attributes.get('color')),
        letterSpacing: number('letterspacing'),
        kerning: attributes.has('kerning') ? swfVersion >= 8 && number('kerning') === 1 : undefined,
      };
    case 'textformat':
      return {
        leftMargin: number('leftmargin'),
        rightMargin: number('rightmargin'),
        indent: number('indent'),
        blockIndent: number('blockindent'),
        leading: number('leading'),
        tabStops: attributes
          .get('tabstops')
          ?.split(',')
          .flatMap((stop) => numberIn(stop) ?? []),
      };
    default:
      return undefined;
  }
}

function attributesIn(source: string): Attributes {
  const found = [...source.matchAll(ATTRIBUTE)].map(
    ([, name = '', double, single, bare]) =>
      [name.toLowerCase(), double ?? single ?? bare ?? ''] as const,
  );
  // Of two with one name, the first counts.
  return new Map(found.reverse());
}

function numberIn(source = ''): number | undefined {
  const number = parseFloat(source);
  return Number.isFinite(number) ? number : undefined;
}

/** Whole pixels, or with a sign, that many more or fewer than outside the tag. */
function sizeIn(source = '', outer: number): number | undefined {
  const [digits, sign] = /^([+-]?)\d+/.exec(source) ?? [];
  if (!digits) return undefined;
  return Math.max(1, Math.min(LARGEST_SIZE, Number(digits) + (sign ? outer : 0)));
}

/** `#f00` is a number here, and no shorthand. Colours have no names. */
function colorIn(source = ''): Color | undefined {
  const digits = /^#\s*([\da-f]+)/i.exec(source)?.[1];
  return digits ? `#${digits.slice(-6).padStart(6, '0').toLowerCase()}` : undefined;
}

function decodeEntities(source: string): string {
  return source.replace(
    /&(?:#x([\da-f]+)|#(\d+)|([a-z]+));/gi,
    (whole, hex?: string, decimal?: string, name?: string) =>
      name
        ? (ENTITIES.get(name.toLowerCase()) ?? whole)
        : String.fromCharCode(hex ? parseInt(hex, 16) : Number(decimal)),
  );
}
