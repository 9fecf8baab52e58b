/** What the classes of the `flash` package have in common. They came with SWF 8. */
import type { Rectangle } from '../../player/rectangle';
import type { Color, Point } from '../../symbols/art';
import { colorFrom } from '../../symbols/color';
import { toInteger, toNumber, toText } from '../convert';
import { create } from '../functions';
import { get, set } from '../objects';
import { HIDDEN, SINCE, storedValue } from '../properties';
import { running } from '../realm';
import { type ScriptObject, isObject } from '../value';
import { type ClassDefinition, define, defineBuiltInClass, prototypeNamed } from './define';

function folder(owner: ScriptObject, name: string, flags: number): ScriptObject {
  if (!Object.hasOwn(owner, running.spell(name))) define(owner, { [name]: {} }, flags);
  return storedValue(owner, running.spell(name)) as ScriptObject;
}

/** `flash.NAME`, which is made if need be. */
export function packageNamed(name: string): ScriptObject {
  return folder(folder(running.global, 'flash', HIDDEN | SINCE[8]), name, 0);
}

/** Defines `flash.PACKAGE.NAME`. Unlike the older classes' members, theirs show in `for…in`. */
export function definePackaged(
  packageName: string,
  name: string,
  definition: ClassDefinition,
): void {
  defineBuiltInClass(name, { ...definition, members: {}, owner: packageNamed(packageName) });
  define(prototypeNamed(name), definition.members ?? {}, 0);
}

/** A new object of a built-in class. */
export function make(className: string, ...args: unknown[]): unknown {
  return create(prototypeNamed(className).constructor, ...args);
}

export function valuesOf(object: unknown, names: readonly string[]): unknown[] {
  return names.map((name): unknown => get(object, name));
}

export function numbersOf<Name extends string>(
  object: unknown,
  names: readonly Name[],
): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, toNumber(get(object, name))])) as Record<
    Name,
    number
  >;
}

/** What is not a number counts as 0. */
export function pointOf(object: unknown): Point {
  const { x, y } = numbersOf(object, ['x', 'y']);
  return [x || 0, y || 0];
}

/** In whole pixels. */
export function rectangleOf(object: unknown): Rectangle {
  const side = (name: string): number => toInteger(get(object, name));
  return { x: side('x'), y: side('y'), width: side('width'), height: side('height') };
}

export function objectOfRectangle({ x, y, width, height }: Rectangle): unknown {
  return make('Rectangle', x, y, width, height);
}

/** From a script's 0xRRGGBB, and an alpha up to 255. */
export function colorOfRgb(rgb: unknown, alpha: number): Color {
  const bits = toInteger(rgb);
  return colorFrom([(bits >> 16) & 255, (bits >> 8) & 255, bits & 255, alpha]);
}

export function setAll(object: unknown, values: object): void {
  if (isObject(object))
    for (const [name, value] of Object.entries(values)) set(object, name, value);
}

/** Such as `(x=1, y=2)`. */
export function describe(object: unknown, names: readonly string[], labels = names): string {
  return `(${valuesOf(object, names)
    .map((value, at) => `${labels[at]}=${toText(value)}`)
    .join(', ')})`;
}
