/**
 * The names under which JavaScript's own values have members. What is read under them from a string or
 * a number is the page's, so generated code never does that, whatever inference says of the value.
 */
import { STAGE_PROPERTIES, words } from '../analysis/flash-names';

/** Those of strings, numbers and booleans. Such a member is read from the value's box. */
export const PRIMITIVE_MEMBERS = words(`
  anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fixed fontcolor fontsize
  includes indexOf isWellFormed italics lastIndexOf link localeCompare match matchAll normalize padEnd
  padStart repeat replace replaceAll search slice small split startsWith strike sub substr substring sup
  toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase toWellFormed trim trimEnd trimLeft
  trimRight trimStart toExponential toFixed toPrecision toString toLocaleString valueOf
  hasOwnProperty isPrototypeOf propertyIsEnumerable`);

/** Those among them that are safe to call at once: on a string they give a string or a number. */
export const HARMLESS_CALLS = words(
  'charAt charCodeAt concat indexOf lastIndexOf slice substr substring',
);

/** These lead from any object of the page's to its `Function`, so they always go through `get`. */
const LEADS_OUT = /^(__proto__|constructor|__(define|lookup)[GS]etter__|caller|arguments|bind)$/;

/** Names that JavaScript's own `.` would get wrong, or through which it could reach the page. */
export function needsHelper(name: string): boolean {
  const isOddCase = !STAGE_PROPERTIES.has(name) && STAGE_PROPERTIES.has(name.toLowerCase());
  return isOddCase || LEADS_OUT.test(name) || /^(|__resolve|\d.*)$/s.test(name);
}
