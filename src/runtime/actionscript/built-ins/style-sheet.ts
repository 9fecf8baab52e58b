/** `TextField.StyleSheet`: a little of CSS, for a field's HTML. */
import type { Style } from '../../features/text/html-reader';
import { toText } from '../convert';
import { invoke, notify } from '../functions';
import { keysOf } from '../keys';
import { get, object, set } from '../objects';
import { HIDDEN, PERMANENT, SINCE } from '../properties';
import { type ScriptObject, isMissing, isObject } from '../value';
import { define, defineBuiltInClass, prototypeNamed } from './define';
import { defineStandIns } from './gaps';
import { request, textIn } from './requests';
import { formatIn, formatObject } from './text-format';

interface Sheet {
  /** As the script gave them. */
  readonly rules: Map<string, unknown>;
  readonly styles: Map<string, Style>;
}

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
const CSS: Readonly<Record<string, readonly [keyof Style, (css: string) => unknown]>> = {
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

const sheets = new WeakMap<object, Sheet>();

export function stylesIn(value: unknown): ReadonlyMap<string, Style> | undefined {
  return isObject(value) ? sheets.get(value)?.styles : undefined;
}

function copyOf(rule: unknown): unknown {
  if (!isObject(rule)) return null;
  const copy: unknown = object();
  for (const key of keysOf(rule)) set(copy, key, get(rule, key));
  return copy;
}

function setStyle(this: ScriptObject, selector: unknown, rule: unknown): void {
  const [sheet, name] = [sheets.get(this), toText(selector)];
  const style = formatIn(invoke(this, 'transform', copyOf(rule)));
  sheet?.rules.set(name, copyOf(rule));
  if (style) sheet?.styles.set(name.toLowerCase(), style);
  else sheet?.styles.delete(name.toLowerCase());
}

function transform(rule: unknown): unknown {
  if (isMissing(rule)) return null;
  const format = formatObject({ kerning: false });
  for (const [name, [property, read]] of Object.entries(CSS)) {
    const css: unknown = get(rule, name);
    if (css !== undefined) set(format, property, read(toText(css)));
  }
  return format;
}

/** Returns false, and adds nothing, if the text is no CSS. */
function parseCSS(this: ScriptObject, source: unknown): boolean {
  const blocks = toText(source)
    .replace(/\/\*.*?(\*\/|$)/gs, '')
    .split('}')
    .map((block) => block.split('{'));
  const [rest = '', unclosed] = blocks.pop() ?? [];
  if (rest.trim() || unclosed !== undefined || blocks.some((parts) => parts.length !== 2))
    return false;
  for (const [selectors = '', body = ''] of blocks) {
    const rule: unknown = object();
    for (const declaration of body.split(';')) {
      const [name = '', ...value] = declaration.split(':');
      const camel = name.trim().replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      set(rule, camel, value.join(':').trim());
    }
    for (const selector of selectors.split(',')) setStyle.call(this, selector.trim(), rule);
  }
  return true;
}

function load(this: ScriptObject, address: unknown): boolean {
  request({ url: toText(address) }, (file) =>
    notify(this, 'onLoad', [file ? invoke(this, 'parse', textIn(file)) : false]),
  );
  return true;
}

export function defineStyleSheet(owner: ScriptObject): void {
  defineBuiltInClass('StyleSheet', {
    owner,
    construct() {
      sheets.set(this, { rules: new Map(), styles: new Map() });
    },
  });
  const members = {
    ...{ setStyle, transform, parseCSS, parse: parseCSS },
    getStyle(this: ScriptObject, selector: unknown): unknown {
      return copyOf(sheets.get(this)?.rules.get(toText(selector)));
    },
    getStyleNames(this: ScriptObject): unknown {
      return [...(sheets.get(this)?.rules.keys() ?? [])].reverse();
    },
    clear(this: ScriptObject): void {
      sheets.get(this)?.rules.clear();
      sheets.get(this)?.styles.clear();
    },
  };
  const [prototype, flags] = [prototypeNamed('StyleSheet'), HIDDEN | PERMANENT | SINCE[7]];
  define(prototype, members, flags);
  defineStandIns('loading', prototype, { load }, flags);
}
