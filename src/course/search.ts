/** Words of the language itself, which a pasted line is not asking about. */
const KEYWORDS = new Set(['if', 'else', 'for', 'while', 'var', 'new', 'function', 'return']);

/**
 * Which of some texts answer a query: a word, or ActionScript as it is written. What a pasted line holds
 * of its author's own, such as `hero` and `speed` in `hero._y += speed`, is set aside when it finds nothing.
 */
export function search(texts: readonly string[], query: string): boolean[] {
  const code = query.toLowerCase().replace(/"[^"]*"|'[^']*'/g, '');
  const wordsOf = (text: string): string[] =>
    (text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []).filter((word) => !KEYWORDS.has(word));
  const members = wordsOf(code.replace(/[\w$]+(\[[^\]]*\])*\s*\./g, ''));
  const tries = [wordsOf(code), members, members.slice(0, 1)].filter((words) => words.length > 0);

  const holding = (words: readonly string[]): boolean[] =>
    texts.map((text) => words.every((word) => text.toLowerCase().includes(word)));
  const found = tries.map(holding).find((matches) => matches.includes(true));
  return found ?? holding([query.trim().toLowerCase()]);
}
