/** An optional start, a dash and an optional end; or one character. A backslash escapes. */
const PART = /(\\.|[^\\^-])?-(\\.|[^\\^-])?|\\.|[^\\]/gs;

/**
 * What a field's `restrict` lets through of some typing. Each `^` turns from allowing to
 * refusing, or back. A letter that is allowed only in the other case is changed to it.
 */
export function restricted(typed: string, restrict: string): string {
  const allowed: [string, string][] = restrict.startsWith('^') ? [['\0', '\uffff']] : [];
  const refused: [string, string][] = [];
  let ranges = allowed;
  for (const [part, first, last] of restrict.matchAll(PART)) {
    if (part === '^') {
      ranges = ranges === allowed ? refused : allowed;
      continue;
    }
    const from = (first ?? (part.startsWith('-') ? '\0' : part)).slice(-1);
    const to = last?.slice(-1) ?? from;
    ranges.push([from, to < from ? from : to]);
  }

  const passes = (character: string): boolean => {
    const holds = ([from, to]: [string, string]): boolean => character >= from && character <= to;
    return allowed.some(holds) && !refused.some(holds);
  };
  return typed.replace(/./gs, (character) => {
    const cases = /[a-z]/i.test(character)
      ? [character.toUpperCase(), character.toLowerCase()]
      : [];
    return [character, ...cases].find(passes) ?? '';
  });
}
