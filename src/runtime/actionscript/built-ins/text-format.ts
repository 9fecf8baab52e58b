/** `TextFormat`. A property that is null says nothing. */
import { PLAIN, type TextFormat, alignmentNamed, withFormat } from '../../features/text/format';
import type { Style } from '../../features/text/html-reader';
import { type Line, bottomOf, layOut, pixels, twips } from '../../features/text/layout';
import { GUTTER } from '../../features/text/text-box';
import type { Color } from '../../symbols/art';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { HIDDEN, PERMANENT, defineAccessor } from '../properties';
import { running } from '../realm';
import { type ScriptObject, bareObject, isMissing, isObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, native, prototypeNamed } from './define';
import { elementsOf } from './elements';

/** A format as scripts see it, where a colour is a number. */
type Values = Record<string, unknown>;

const LONGEST_FONT_NAME = 64;

/** How each property takes a value. */
const PROPERTIES: Readonly<Record<keyof Style, (value: unknown) => unknown>> = {
  font: (value) => toText(value).slice(0, LONGEST_FONT_NAME),
  size: wholePixels,
  color: (value) => toInteger(value) >>> 0,
  url: toText,
  target: toText,
  bold: toBoolean,
  italic: toBoolean,
  underline: toBoolean,
  align: (value) => alignmentNamed(toText(value)),
  leftMargin: (value) => Math.max(wholePixels(value), 0),
  rightMargin: (value) => Math.max(wholePixels(value), 0),
  indent: signedSinceSwf8,
  leading: signedSinceSwf8,
  blockIndent: signedSinceSwf8,
  tabStops: (value) =>
    isObject(value) ? elementsOf(value).map((stop) => roundToEven(toNumber(stop))) : null,
  bullet: toBoolean,
  display: (value) => ['inline', 'none'].find((way) => way === toText(value)) ?? 'block',
  kerning: toBoolean,
  letterSpacing: toNumber,
};
const ARGUMENTS =
  'font size color bold italic underline url target align leftMargin rightMargin indent leading';

const formats = new WeakMap<object, Values>();

export function colorFromNumber(value: unknown): Color {
  return `#${(toInteger(value) & 0xffffff).toString(16).padStart(6, '0')}`;
}

export function numberOfColor(color: Color): number {
  return parseInt(color.slice(1, 7), 16);
}

/** What a script's value says, if it is a `TextFormat`. */
export function formatIn(value: unknown): Style | undefined {
  const values = isObject(value) ? formats.get(value) : undefined;
  if (!values) return undefined;
  const color = isMissing(values.color) ? undefined : colorFromNumber(values.color);
  return {
    ...values,
    color,
    letterSpacing: Number.isNaN(values.letterSpacing) ? 0 : values.letterSpacing,
  } as Style;
}

export function formatObject(format: TextFormat = {}): ScriptObject {
  const made = bareObject(prototypeNamed('TextFormat'));
  formats.set(made, {
    display: 'block',
    ...format,
    color: format.color && numberOfColor(format.color),
  });
  return made;
}

function assign(self: ScriptObject, name: string, value: unknown): void {
  const values = formats.get(self);
  const taken = isMissing(value) ? null : PROPERTIES[name as keyof Style](value);
  // An alignment stays until another takes its place.
  if (values && (name !== 'align' || taken)) values[name] = taken;
}

function getTextExtent(this: ScriptObject, text: unknown, wrapAt: unknown): unknown {
  const format = withFormat(PLAIN, formatIn(this) ?? {});
  const boxWidth = wrapAt === undefined ? undefined : toNumber(wrapAt) || 0;
  const layout = layOut([{ text: toText(text), format }], {
    width: boxWidth === undefined ? undefined : twips(boxWidth - 2 * GUTTER),
    wordWrap: boxWidth !== undefined,
    ...{ input: false, password: false, format, fonts: [], swfVersion: running.version },
  });
  const last = layout.lines.at(-1) as Line;
  return {
    ascent: pixels(last.ascent),
    descent: pixels(last.descent),
    width: pixels(layout.width),
    height: pixels(bottomOf(last) + last.descent + last.leading),
    textFieldHeight: pixels(layout.height + twips(2 * GUTTER)),
    textFieldWidth: boxWidth ?? pixels(layout.width + twips(2 * GUTTER)),
  };
}

export const textFormatClass: BuiltIn = (realm) => {
  defineBuiltInClass('TextFormat', {
    construct(...args: unknown[]) {
      formats.set(this, { display: 'block' });
      ARGUMENTS.split(' ').forEach((name, index) => assign(this, name, args[index]));
    },
  });
  const prototype = prototypeNamed('TextFormat');
  define(prototype, { getTextExtent }, HIDDEN | PERMANENT);
  for (const name of Object.keys(PROPERTIES)) {
    defineAccessor(prototype, realm.spell(name, true), {
      flags: 0,
      getter: native(function () {
        return formats.has(this) ? (formats.get(this)?.[name] ?? null) : undefined;
      }),
      setter: native(function (value: unknown) {
        assign(this, name, value);
      }),
    });
  }
};

function wholePixels(value: unknown): number {
  return running.version < 8 ? toInteger(value) : roundToEven(toNumber(value));
}

function signedSinceSwf8(value: unknown): number {
  return Math.max(wholePixels(value), running.version < 8 ? 0 : -Infinity);
}

function roundToEven(number: number): number {
  return (Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number)) | 0;
}
