/** Words of the language itself, and those that only make a question. Neither is what is asked about. */
const FILLER = new Set(
  `if else for while var new function return
  what which how where why is are was do does can should i my a an the there to of about like
  replace replaces replacement equivalent instead use write become becomes
  actionscript createjs easeljs javascript typescript`.split(/\s+/),
);
const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
/** What shows that a word is a name in code: a call, a leading underscore, or a capital inside it. */
const NAME = /[\w$]+(?=\s*\()|\b_\w+|\b\w*[a-z][A-Z]\w*/g;
/** The `hero.` of `hero._y`, which is its author's own. */
const OWNER = /[\w$]+(\[[^\]]*\])*\s*\.(?=[\w$])/g;

/**
 * Which of some texts answer a query: a word, a question, or ActionScript as it is written. If no
 * text has all its words, the query is narrowed to the name that it is about.
 */
export function search(texts: readonly string[], query: string): boolean[] {
  const holding = (words: readonly string[]): boolean[] =>
    texts.map((text) => words.every((word) => text.toLowerCase().includes(word)));
  const code = query.replace(/"[^"]*"|(?<!\w)'[^']*'/g, '');
  const members = code.replace(OWNER, '');
  const [name] = wordsOf(members, NAME);
  const known = wordsOf(members).filter((word) => holding([word]).includes(true));
  const narrowed = name === undefined ? [known, known.slice(0, 1)] : [[name]];

  const tries = [wordsOf(code), wordsOf(members), ...narrowed].filter(({ length }) => length > 0);
  const found = tries.map(holding).find((matches) => matches.includes(true));
  return found ?? holding([query.trim().toLowerCase()]);
}

function wordsOf(text: string, pattern = WORD): string[] {
  const words = (text.match(pattern) ?? []).map((word) => word.toLowerCase());
  return words.filter((word) => !FILLER.has(word));
}
