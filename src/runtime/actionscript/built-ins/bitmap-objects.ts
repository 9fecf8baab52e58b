/** Which pixels each script object of the class `BitmapData` stands for. */
import type { BitmapData } from '../../features/pixels/bitmap-data';
import { type ScriptObject, isObject } from '../value';

/** One that has been disposed of has none. */
const bitmaps = new WeakMap<object, BitmapData | undefined>();
const objects = new WeakMap<object, ScriptObject>();

export function bindBitmap(object: ScriptObject, bitmap: BitmapData | undefined): ScriptObject {
  bitmaps.set(object, bitmap);
  if (bitmap) objects.set(bitmap, object);
  return object;
}

export function bitmapIn(value: unknown): BitmapData | undefined {
  return isObject(value) ? bitmaps.get(value) : undefined;
}

export function isDisposed(value: unknown): boolean {
  return isObject(value) && bitmaps.has(value) && !bitmaps.get(value);
}

export function objectOfBitmap(bitmap: unknown): ScriptObject | undefined {
  return objects.get(bitmap as object);
}
