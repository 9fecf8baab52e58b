import { arrayClass } from './array';
import { broadcasterClass } from './broadcaster';
import { dateClass } from './date';
import type { BuiltIn } from './define';
import { errorClass, globalFunctions } from './globals';
import { mathObject } from './math';
import { buttonClass, movieClipClass } from './movie-clip';
import { nativeTable } from './native-table';
import { functionClass, objectClass } from './object';
import { booleanClass, numberClass } from './primitives';
import { selectionObject } from './selection';
import { stringClass } from './string';
import { textFieldClass } from './text-field';
import { textFormatClass } from './text-format';

/** All that a movie finds on `_global`. One that needs another comes after it. */
export const BUILT_INS: readonly BuiltIn[] = [
  objectClass,
  functionClass,
  arrayClass,
  stringClass,
  numberClass,
  booleanClass,
  mathObject,
  dateClass,
  errorClass,
  globalFunctions,
  broadcasterClass,
  movieClipClass,
  buttonClass,
  textFormatClass,
  textFieldClass,
  selectionObject,
  nativeTable,
];
