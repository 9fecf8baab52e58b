import { CSS, rulesIn } from '../../common/css';
import type { Style } from '../../features/text/html-reader';
import * as api from '../api';
import { EventDispatcher } from '../events/event-dispatcher';
import {
  type Value,
  type ScriptObject,
  defineClass,
  required,
  get,
  set,
  keysOf,
  NULL,
  toText,
} from '../language';
import { TextFormat, styleIn } from './text-format';

export const STYLES = Symbol('styles');

/** @dynamic */
export class StyleSheet extends EventDispatcher {
  static {
    defineClass(this, api.StyleSheet);
  }

  /** @internal */
  readonly [STYLES] = new Map<string, Style>();
  readonly #rules = new Map<string, object>();

  constructor() {
    super();
  }

  get styleNames(): Value[] {
    return [...this.#rules.keys()];
  }

  getStyle(styleName: string): ScriptObject {
    return copyOf(this.#rules.get(required(styleName, 'styleName').toLowerCase()));
  }

  setStyle(styleName: string, style: ScriptObject): void {
    const name = required(styleName, 'styleName').toLowerCase();
    this.#rules.set(name, copyOf(style));
    this[STYLES].set(name, styleIn(this.transform(copyOf(style))));
  }

  /** Text that is no CSS adds nothing. */
  parseCSS(source: string): void {
    for (const [selector, declarations] of rulesIn(source ?? '') ?? []) {
      const rule = {};
      for (const [name, value] of declarations) if (name) set(rule, name, value);
      this.setStyle(selector, rule);
    }
  }

  transform(style: ScriptObject): TextFormat {
    if (style === null) return NULL;
    const format = new TextFormat();
    for (const [name, [property, read]] of Object.entries(CSS)) {
      const css: unknown = get(style, name);
      if (css !== undefined) set(format, property, read(toText(css)));
    }
    return format;
  }

  clear(): void {
    this.#rules.clear();
    this[STYLES].clear();
  }
}

function copyOf(rule: unknown): object {
  const copy = {};
  for (const key of keysOf(rule)) set(copy, key, get(rule, key));
  return copy;
}
