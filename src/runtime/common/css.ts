/** The little of CSS that a text field's style sheet knows. */
import type { Style } from '../features/text/html-reader';

type Declaration = readonly [camelCaseName: string, value: string];

const FAMILIES = new Map([
  ['sans-serif', '_sans'],
  ['serif', '_serif'],
  ['mono', '_typewriter'],
]);

const length = (css: string): number | undefined =>
  /^\s*[+-]?\d/.test(css) ? parseInt(css) : undefined;
const toggle = (on: string, off: string) => (css: string) =>
  css === on ? true : css === off ? false : undefined;

/** For each CSS property, the `TextFormat` property that it sets, and how. */
export const CSS: Readonly<Record<string, readonly [keyof Style, (css: string) => unknown]>> = {
  color: ['color', (css) => (/^#[\da-f]{6}$/i.test(css) ? parseInt(css.slice(1), 16) : undefined)],
  display: ['display', String],
  fontFamily: [
    'font',
    (css) =>
      css
        .split(/\s*,\s*/)
        .map((name) => FAMILIES.get(name) ?? name)
        .join(),
  ],
  fontSize: ['size', (css) => length(css) || undefined],
  fontStyle: ['italic', toggle('italic', 'normal')],
  fontWeight: ['bold', toggle('bold', 'normal')],
  kerning: ['kerning', (css) => css === 'true' || Boolean(length(css))],
  leading: ['leading', length],
  letterSpacing: ['letterSpacing', length],
  marginLeft: ['leftMargin', length],
  marginRight: ['rightMargin', length],
  textAlign: ['align', String],
  textDecoration: ['underline', toggle('underline', 'none')],
  textIndent: ['indent', length],
};

/** Undefined if the text is no CSS. */
export function rulesIn(source: string): [selector: string, Declaration[]][] | undefined {
  const blocks = source
    .replace(/\/\*.*?(\*\/|$)/gs, '')
    .split('}')
    .map((block) => block.split('{'));
  const [rest = '', unclosed] = blocks.pop() ?? [];
  if (rest.trim() || unclosed !== undefined || blocks.some((parts) => parts.length !== 2))
    return undefined;
  return blocks.flatMap(([selectors = '', body = '']) => {
    const declarations = body.split(';').map((declaration): Declaration => {
      const [name = '', ...value] = declaration.split(':');
      const camel = name.trim().replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      return [camel, value.join(':').trim()];
    });
    return selectors.split(',').map((one): [string, Declaration[]] => [one.trim(), declarations]);
  });
}
