import { arrayClass } from './array';
import { broadcasterClass } from './broadcaster';
import { colorClass } from './color';
import { dateClass } from './date';
import type { BuiltIn } from './define';
import { drawingMethods } from './drawing';
import { errorClass, globalFunctions } from './globals';
import { keyObject, mouseObject, stageObject } from './input';
import { intervalFunctions } from './intervals';
import { localConnectionClass } from './local-connection';
import { mathObject } from './math';
import { buttonClass, movieClipClass } from './movie-clip';
import { movieLoading } from './movie-loading';
import { nativeTable } from './native-table';
import { networkClasses } from './network';
import { functionClass, objectClass } from './object';
import { playerVersion } from './player-version';
import { booleanClass, numberClass } from './primitives';
import { variableLoading } from './requests';
import { selectionObject } from './selection';
import { stringClass } from './string';
import { textFieldClass } from './text-field';
import { textFormatClass } from './text-format';

/** What every movie has; `optional.ts` lists the rest. One that needs another comes after it. */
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
  drawingMethods,
  colorClass,
  keyObject,
  mouseObject,
  stageObject,
  intervalFunctions,
  networkClasses,
  variableLoading,
  movieLoading,
  localConnectionClass,
  playerVersion,
  nativeTable,
];
