/** `TextField` and `createTextField`, as scripts see them. */
import { isField } from '../../features/text/focus';
import type { TextField } from '../../features/text/text-field';
import { createTextField, textFields } from '../../features/text/text-fields';
import { toBoolean, toInteger, toNumber, toText } from '../convert';
import { removeInstance } from '../instances';
import { HIDDEN, PERMANENT, SINCE, changeFlags, defineAccessor } from '../properties';
import { running } from '../realm';
import { objectOf } from '../stage-objects';
import { type ScriptFunction, type ScriptObject, instanceIn, isMissing, isObject } from '../value';
import { type BuiltIn, define, defineBuiltInClass, native, prototypeNamed } from './define';
import { fieldScripts } from './field-scripts';
import { defineStandIns } from './gaps';
import { TAB_INDEX, defineClipMethods } from './movie-clip';
import { defineStyleSheet, stylesIn } from './style-sheet';
import { colorFromNumber, formatIn, formatObject, numberOfColor } from './text-format';

type Method = (field: TextField, ...args: unknown[]) => unknown;
type Property = readonly [get: Method, set?: Method];

/** The object that a script gave as each field's `styleSheet`. */
const sheetObjects = new WeakMap<TextField, ScriptObject>();

/** A property of the field's own, with the conversion on the way in and any on the way out. */
function own<Name extends keyof TextField>(
  name: Name,
  take?: (value: unknown) => TextField[Name],
  give: (value: TextField[Name]) => unknown = (value) => value,
): Record<string, Property> {
  const set: Method | undefined = take && ((field, value) => (field[name] = take(value)));
  return { [name]: [(field) => give(field[name]), set] };
}

const orNull = (value: unknown): unknown => value || null;
const optionalText = (value: unknown): string => (isMissing(value) ? '' : toText(value));

function toAutoSize(value: unknown): TextField['autoSize'] {
  const word = value === true ? 'left' : toText(value).toLowerCase();
  return word === 'left' || word === 'center' || word === 'right' ? word : 'none';
}

/** In Flash's order, which `for…in` shows. */
function properties(): Record<string, Property> {
  const switches = [
    'embedFonts',
    'html',
    'border',
    'background',
    'wordWrap',
    'password',
    'multiline',
    'selectable',
  ] as const;
  const all: Record<string, Property>[] = [
    own('scroll', toNumber),
    own('maxscroll'),
    own('borderColor', colorFromNumber, numberOfColor),
    own('backgroundColor', colorFromNumber, numberOfColor),
    own('textColor', colorFromNumber, numberOfColor),
    own('autoSize', toAutoSize),
    own('text', toText),
    { type: [(field) => (field.input ? 'input' : 'dynamic'), setType] },
    own('htmlText', toText),
    own('variable', optionalText, orNull),
    own('hscroll', toInteger),
    own('maxhscroll'),
    own('maxChars', toInteger, orNull),
    ...switches.map((name) => own(name, toBoolean)),
    { length: [(field) => field.text.length] },
    own('bottomScroll'),
    own('textWidth'),
    own('textHeight'),
    own('restrict', optionalText, orNull),
    own('condenseWhite', toBoolean),
    own('mouseWheelEnabled', toBoolean),
    { styleSheet: [(field) => sheetObjects.get(field), setStyleSheet] },
  ];
  return Object.fromEntries(all.flatMap((some) => Object.entries(some)));
}

function setType(field: TextField, value: unknown): void {
  const type = toText(value).toLowerCase();
  if (type === 'input' || type === 'dynamic') field.input = type === 'input';
}

function setStyleSheet(field: TextField, value: unknown): void {
  if (isObject(value)) sheetObjects.set(field, value);
  else sheetObjects.delete(field);
  field.styleSheet = stylesIn(value);
}

/** No index means all the text, and one means one character. */
function rangeOf(indexes: unknown[]): [from?: number, to?: number] {
  const [from, to] = indexes.map((index) => toInteger(index) >>> 0);
  return from === undefined ? [] : [from, to ?? from + 1];
}

const METHODS: Readonly<Record<string, Method>> = {
  replaceSel: (field, text) => field.replaceSel(toText(text)),
  getTextFormat: (field, ...args) => formatObject(field.getTextFormat(...rangeOf(args))),
  setTextFormat(field, ...args) {
    const indexes = args.slice(0, 3);
    const format = formatIn(indexes.pop());
    if (format) field.setTextFormat(format, ...rangeOf(indexes));
  },
  removeTextField: removeInstance,
  getNewTextFormat: (field) => formatObject(field.getNewTextFormat()),
  setNewTextFormat: (field, format) => field.setNewTextFormat(formatIn(format) ?? {}),
  getDepth: (field) => field.depth,
};

const replaceText: Method = (field, from, to, text) =>
  field.replaceText(Math.max(toInteger(from), 0), Math.max(toInteger(to), 0), toText(text));

/** It does nothing when it is called on anything but a field. */
function onField(method: Method): ScriptFunction {
  return native(function (...args: unknown[]) {
    const field = instanceIn(this);
    return isField(field) ? method(field, ...args) : undefined;
  });
}

export const textFieldClass: BuiltIn = (realm) => {
  realm.movie.use(textFields).scripts = fieldScripts(realm);
  const getFontList = (): string[] => ['Arial', 'Courier New', 'Times New Roman'];
  const textField = defineBuiltInClass('TextField', {
    kind: 'textField',
    statics: { getFontList },
  });
  defineStyleSheet(textField);
  changeFlags(textField, realm.spell('StyleSheet'), SINCE[7], 0);

  const prototype = prototypeNamed('TextField');
  define(prototype, TAB_INDEX, HIDDEN | SINCE[6]);
  for (const [name, method] of Object.entries(METHODS)) {
    define(prototype, { [name]: onField(method) }, HIDDEN | PERMANENT | SINCE[6]);
  }
  define(prototype, { replaceText: onField(replaceText) }, HIDDEN | PERMANENT | SINCE[7]);
  // These keep what a script gives them. How letters are smoothed is the browser's affair.
  const smoothing = { gridFitType: 'pixel', antiAliasType: 'normal', thickness: 0, sharpness: 0 };
  defineStandIns('settings', prototype, smoothing, SINCE[8]);
  for (const [name, [get, set]] of Object.entries(properties())) {
    const accessor = { getter: onField(get), setter: set && onField(set), flags: 0 };
    defineAccessor(prototype, realm.spell(name, true), accessor);
  }

  defineClipMethods(
    {
      createTextField(clip, name, ...args) {
        const [depth = 0, x = 0, y = 0, width = 0, height = 0] = args.map(toInteger);
        const field = createTextField(clip, toText(name), depth, x, y, width, height);
        return field && running.version >= 8 ? objectOf(field) : undefined;
      },
    },
    SINCE[6],
  );
};
