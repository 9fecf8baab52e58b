import { alignmentNamed } from '../../features/text/format';
import type { Style } from '../../features/text/html-reader';
import { roundToEven } from '../../symbols/matrix';
import * as api from '../api';
import { colorWith, rgbOf } from '../engine/conversions';
import { oneOf } from '../engine/refusals';
import { type Value, type ScriptObject, uint, defineClass, toText, toNumber } from '../language';

const LONGEST_FONT_NAME = 64;
const DISPLAYS = ['block', 'inline', 'none'] as const;
const VALUES = Symbol('values');

const whole = (value: unknown): number => roundToEven(toNumber(value)) | 0;

/** How each property takes a value. */
const PROPERTIES: Readonly<Record<keyof Style, (value: unknown) => unknown>> = {
  font: (value) => toText(value).slice(0, LONGEST_FONT_NAME),
  color: uint,
  align: (value) => alignmentNamed(toText(value)) ?? oneOf([], toText(value), 'align'),
  display: (value) => DISPLAYS.find((way) => way === value) ?? null,
  tabStops: (value) => (Array.isArray(value) ? Array.from(value, whole) : null),
  letterSpacing: toNumber,
  ...{ url: toText, target: toText },
  ...{ bold: Boolean, italic: Boolean, underline: Boolean, bullet: Boolean, kerning: Boolean },
  ...{ size: whole, indent: whole, blockIndent: whole, leading: whole },
  ...{ leftMargin: whole, rightMargin: whole },
};

/** A property that is null says nothing. */
export class TextFormat {
  static {
    for (const [name, convert] of Object.entries(PROPERTIES)) {
      Object.defineProperty(this.prototype, name, {
        get(this: TextFormat): unknown {
          return this[VALUES][name] ?? null;
        },
        set(this: TextFormat, value: unknown) {
          this[VALUES][name] = value === null || value === undefined ? null : convert(value);
        },
      });
    }
    defineClass(this, api.TextFormat);
  }

  declare font: string;
  declare size: ScriptObject;
  declare color: ScriptObject;
  declare bold: ScriptObject;
  declare italic: ScriptObject;
  declare underline: ScriptObject;
  declare url: string;
  declare target: string;
  declare align: string;
  declare leftMargin: ScriptObject;
  declare rightMargin: ScriptObject;
  declare indent: ScriptObject;
  declare leading: ScriptObject;
  declare blockIndent: ScriptObject;
  declare bullet: ScriptObject;
  declare kerning: ScriptObject;
  declare letterSpacing: ScriptObject;
  declare tabStops: Value[];
  declare display: string;
  /** @internal */
  readonly [VALUES]: Record<string, unknown> = { display: 'block' };

  constructor(
    font: string | null = null,
    size: ScriptObject = null,
    color: ScriptObject = null,
    bold: ScriptObject = null,
    italic: ScriptObject = null,
    underline: ScriptObject = null,
    url: string | null = null,
    target: string | null = null,
    align: string | null = null,
    leftMargin: ScriptObject = null,
    rightMargin: ScriptObject = null,
    indent: ScriptObject = null,
    leading: ScriptObject = null,
  ) {
    const given: unknown[] = [
      font,
      size,
      color,
      bold,
      italic,
      underline,
      url,
      target,
      align,
      leftMargin,
      rightMargin,
      indent,
      leading,
    ];
    ARGUMENTS.forEach((name, at) => Reflect.set(TextFormat.prototype, name, given[at], this));
  }
}

const ARGUMENTS = [
  ...['font', 'size', 'color', 'bold', 'italic', 'underline', 'url', 'target', 'align'],
  ...['leftMargin', 'rightMargin', 'indent', 'leading'],
];

export function styleIn({ [VALUES]: values }: TextFormat): Style {
  const said = Object.entries(values).filter(([, value]) => value !== null && !Number.isNaN(value));
  const { color, tabStops } = values;
  return {
    ...Object.fromEntries(said),
    color: typeof color === 'number' ? colorWith(color) : undefined,
    tabStops: Array.isArray(tabStops) ? Array.from(tabStops, whole) : undefined,
  };
}

export function formatObject(style: Style): TextFormat {
  const format = new TextFormat();
  const { color, tabStops } = style;
  Object.assign(format[VALUES], style, {
    color: color && rgbOf(color),
    tabStops: tabStops?.slice(),
  });
  return format;
}
