/** What a data file says of other files. Nothing tells its format, so it is cut up in each usual way. */
import { decodeText } from '../decode-text';
import { ANY, type Names, isLoadable } from './patterns';

/** From coarse to fine: a file's name may hold a comma or an ampersand, or a list may be made by one. */
const SEPARATORS = [/[\r\n]+/, /&(?=[\w.]+=)|&$|(?<=^|&)[\w.]+=/, /[,;|\t]/];
const QUOTED = /"([^"\r\n]*)"(\s*:)?|(?<==\s?)'([^'\r\n]*)'/g;
const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};

export function namesInData(bytes: Uint8Array): Names {
  const values = valuesIn(decodeText(bytes)).filter((value) => !value.includes(ANY));
  const whole = values.filter(isLoadable);
  // Of `a.jpg,b.jpg` only the parts are missed, if they are not there.
  const isList = (value: string): boolean => SEPARATORS.some((mark) => mark.test(value));
  return { addresses: [], mentions: whole.filter((value) => !isList(value)), values };
}

function valuesIn(file: string): string[] {
  // What has been commented out is no longer named.
  const text = file.replace(/<!--[^]*?(-->|$)|<!\[CDATA\[|\]\]>/g, '\n');
  const outer = [...quoted(text), ...text.split(/<[^<>]*>/)].map(unescaped);
  let values = [...outer, ...outer.flatMap(quoted)];
  for (const mark of SEPARATORS) {
    values = [...new Set(values.flatMap((value) => [value, ...value.split(mark)]))];
  }
  // In a file of variables, a plus is a space.
  return values.flatMap((value) => [value.trim(), value.replaceAll('+', ' ').trim()]);
}

/** Attributes and strings, but not the keys of JSON. */
function quoted(text: string): string[] {
  return [...text.matchAll(QUOTED)].flatMap(([, double, colon, single]) =>
    colon ? [] : (double ?? single ?? []),
  );
}

function unescaped(text: string): string {
  return text.replace(/&(?:#(x?[\da-f]{1,4})|(\w+));/gi, (all, code?: string, name?: string) =>
    code ? String.fromCharCode(Number(`0${code}`)) : (ENTITIES[name ?? ''] ?? all),
  );
}
