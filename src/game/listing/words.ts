import { isFlash4Operator } from '../../workshop/publisher/compiler';
import { KEYWORDS, type Line, codeOf, rewrite } from './line';

const NAME = /(?<![\w$])[A-Za-z_$][\w$]*/g;
const WORDS_IN_A_ROW = /(?<![\w$])[A-Za-z_$][\w$]*(?:[ \t]+[\w$]+){1,5}/g;

/** Only where nothing but the keyword makes sense: `Function` and `New` can be names too. */
const MISCAPITALISED = new RegExp(
  String.raw`(?<![\w$.])(?:(?:if|for|while|switch|with)(?=\s*\()|else(?=\s*$|\s*\{)|do(?=\s*\{)` +
    String.raw`|(?:break|continue|return)(?=\s*;)|(?:else|var|function|return|new|case)(?=\s+[\w$]))`,
  'gi',
);

/** A name may follow these, so `new Array` is never the name `newArray`. */
const PREFIX = /^(case|delete|else|function|new|return|typeof|var|void)$/;

/** Names of ActionScript's own that a listing may use just once. */
const BUILT_IN = `Array Math Number _currentframe _parent _root _visible floor gotoAndPlay
  gotoAndStop length push random removeMovieClip splice start undefined`.split(/\s+/);

export function mendKeywords(lines: readonly Line[]): void {
  for (const line of lines) rewrite(line, 'code', MISCAPITALISED, (word) => word.toLowerCase());
}

/** Closes up a string that is a known word but for its spaces. Any other is left as it is. */
export function mendSplitStrings(lines: readonly Line[], known: readonly string[]): void {
  for (const line of lines) {
    rewrite(line, 'string', /^.+$/, (literal) => {
      const closed = literal.replace(/[\s\p{Cf}]/gu, '');
      return known.includes(closed.slice(1, -1)) ? closed : literal;
    });
  }
}

/** Joins neighbouring words that make a known name, or one that the script uses elsewhere. */
export function mendSplitNames(lines: readonly Line[], known: readonly string[]): void {
  const code = lines.map(codeOf).join('\n');
  const uses = tally(code.match(NAME) ?? []);
  const splits = tally((code.match(WORDS_IN_A_ROW) ?? []).flatMap(joinsIn));
  const names = new Set([...KEYWORDS, ...BUILT_IN, ...known, ...uses.keys()]);
  const isName = (words: string[]): boolean => {
    if (PREFIX.test(words[0] ?? '') || words.some(isFlash4Operator)) return false;
    const joined = words.join('');
    const [times, others] = [splits.get(joined) ?? 0, words.filter((word) => !KEYWORDS.has(word))];
    if (others.length === words.length) return names.has(joined) || times > 1;
    // `w in` is the name `win`, unless there is a variable w.
    return names.has(joined) && others.every((word) => (uses.get(word) ?? 0) <= times);
  };
  const join = (words: string[]): string[] => {
    if (words.length < 2) return words;
    let count = words.length;
    while (count > 1 && !isName(words.slice(0, count))) count--;
    return [words.slice(0, count).join(''), ...join(words.slice(count))];
  };
  for (const line of lines) {
    rewrite(line, 'code', WORDS_IN_A_ROW, (row) => {
      const words = row.split(/\s+/);
      const joined = join(words);
      return joined.length < words.length ? joined.join(' ') : row;
    });
  }
}

/** Each line that spells a variable in other letter case than the script mostly does. */
export function strayCapitals(lines: readonly Line[]): { line: number; message: string }[] {
  const variables = lines.map((line) => codeOf(line).match(/(?<![\w$.])[A-Za-z_$][\w$]*/g) ?? []);
  const usual = new Map<string, string>();
  for (const [name] of [...tally(variables.flat())].sort(([, a], [, b]) => b - a)) {
    if (!usual.has(name.toLowerCase())) usual.set(name.toLowerCase(), name);
  }
  return lines.flatMap((line, index) =>
    [...new Set(variables[index])].flatMap((name) => {
      const other = usual.get(name.toLowerCase());
      if (other === name) return [];
      const code = codeOf(line);
      const written = name + (['--', '++'].find((step) => code.includes(name + step)) ?? '');
      const meaning = `${name} is ${other} in SWF 6, and another variable from SWF 7`;
      return [{ line: line.number, message: `${written} is left as it is: ${meaning}` }];
    }),
  );
}

/** Every name that neighbouring words of a row could make. */
function joinsIn(row: string): string[] {
  const words = row.split(/\s+/);
  return words.flatMap((_, first) =>
    words.slice(first + 1).map((_, more) => words.slice(first, first + more + 2).join('')),
  );
}

function tally(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
