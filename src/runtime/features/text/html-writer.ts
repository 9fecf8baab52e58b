import type { FullFormat, Span } from './format';

type Element = readonly [start: string, end: string];

const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};

/** `htmlText` as Flash gives it back: in capitals, and with each paragraph's format in full. */
export function writeHtml(spans: readonly Span[]): string {
  const paragraphs: Span[][] = [[]];
  for (const { text, format } of spans) {
    for (const [, words = '', end] of text.matchAll(/(?!$)([^\r\n]*)([\r\n]?)/g)) {
      paragraphs.at(-1)?.push({ text: words, format });
      if (end) paragraphs.push([]);
    }
  }
  return paragraphs.map(writeParagraph).join('');
}

function writeParagraph(spans: readonly Span[]): string {
  const [first] = spans;
  if (!first) return '';
  const outer = blockElements(first.format);
  const fonts: string[][] = [];
  let html = '';
  let open: readonly Element[] = [];
  const changeTo = (wanted: readonly Element[]): void => {
    let kept = 0;
    while (kept < open.length && open[kept]?.[0] === wanted[kept]?.[0]) kept++;
    for (const [, end] of open.slice(kept).reverse()) html += end;
    for (const [start] of wanted.slice(kept)) html += start;
    open = wanted;
  };

  for (const { text, format } of spans) {
    // Fonts nest. Going back to one that is still open closes those inside it.
    const font = fontAttributes(format);
    const known = fonts.findIndex((each) => each.join() === font.join());
    if (known < 0) fonts.push(font);
    else fonts.length = known + 1;
    const fontElements = fonts.map((each, depth) =>
      element(
        'FONT',
        each.filter((attribute) => !fonts[depth - 1]?.includes(attribute)),
      ),
    );
    changeTo([...outer, ...fontElements, ...inlineElements(format)]);
    html += text.replace(/[&<>"']/g, (character) => ESCAPES[character] ?? character);
  }
  changeTo([]);
  return html;
}

function blockElements(format: FullFormat): Element[] {
  const { leftMargin, rightMargin, indent, leading, blockIndent, bullet, align } = format;
  const tabStops = format.tabStops.join();
  const lengths = Object.entries({
    leftMargin,
    rightMargin,
    indent,
    leading,
    blockIndent,
    tabStops,
  });
  const set = attributesOf(Object.fromEntries(lengths.filter(([, value]) => value)));
  const block = bullet ? element('LI') : element('P', attributesOf({ align: align.toUpperCase() }));
  return set.length > 0 ? [element('TEXTFORMAT', set), block] : [block];
}

function fontAttributes({ font, size, color, letterSpacing, kerning }: FullFormat): string[] {
  return attributesOf({
    face: font,
    size,
    color: color.slice(0, 7).toUpperCase(),
    letterSpacing,
    kerning: Number(kerning),
  });
}

/** B, I and U open and close together. */
function inlineElements({ url, target, bold, italic, underline }: FullFormat): Element[] {
  const styles = [bold && 'B', italic && 'I', underline && 'U'].filter((name) => name !== false);
  const together = styles
    .map((name) => element(name))
    .reduce(([start, end], inner) => [start + inner[0], inner[1] + end], ['', '']);
  return url ? [element('A', attributesOf({ href: url, target })), together] : [together];
}

function attributesOf(values: Readonly<Record<string, string | number>>): string[] {
  return Object.entries(values).map(([name, value]) => ` ${name.toUpperCase()}="${value}"`);
}

function element(name: string, attributes: readonly string[] = []): Element {
  return [`<${name}${attributes.join('')}>`, `</${name}>`];
}
