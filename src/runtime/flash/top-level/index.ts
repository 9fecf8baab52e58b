import { ArrayClass } from './array';
import { BooleanClass } from './boolean';
import { IntClass, NumberClass, UintClass } from './numbers';
import { StringClass } from './string';

export { ArrayClass, BooleanClass, IntClass, NumberClass, StringClass, UintClass };
export { lowerCase as toLowerCase, upperCase as toUpperCase } from '../../common/letter-case';
export { sort, sortOn } from './array';
export { Date } from './date';
export { Namespace, QName, isXMLName, setDefaultXmlNamespace } from './e4x/names';
export {
  XML,
  XMLList,
  escapeXmlAttribute,
  escapeXmlText,
  filterXml,
  requiredAttribute,
} from './e4x/xml';
export * from './functions';
export { JSON } from './json';
export { Math } from './math';
export { RegExp } from './reg-exp';
export { match, replace, search, substr } from './string';
export { Vector, newVector, toVector, vectorOf } from './vector';

/** The classes of the values that are JavaScript's own. */
export const VALUE_CLASSES = [
  ArrayClass,
  BooleanClass,
  IntClass,
  NumberClass,
  StringClass,
  UintClass,
];
