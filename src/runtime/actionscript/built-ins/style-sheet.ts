/** `TextField.StyleSheet`: a little of CSS, for a field's HTML. */
import { CSS, rulesIn } from '../../common/css';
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
  const rules = rulesIn(toText(source));
  for (const [selector, declarations] of rules ?? []) {
    const rule: unknown = object();
    for (const [name, value] of declarations) set(rule, name, value);
    setStyle.call(this, selector, rule);
  }
  return rules !== undefined;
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
