import type { Line, Piece } from './line';

const DOUBLE_QUOTES = '"“”„‟″＂«»';
const SINGLE_QUOTES = "'‘’‚‛′＇";
const OPENING = new RegExp(`[/／][/／*＊]|[${DOUBLE_QUOTES}${SINGLE_QUOTES}]`, 'g');
const BLOCK_END = /[*＊][/／]/g;

/** Marks that stand for ASCII ones, and that Unicode's own folding (NFKC) leaves alone. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  '。': '.',
  '、': ',',
  '【': '[',
  '】': ']',
  '《': '<',
  '》': '>',
  '×': '*',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
};

/** Splits a text into code, strings and comments, and puts ASCII for typesetters' characters. */
export function scan(text: string): Line[] {
  let isInComment = false;
  const sources = text.split(/\r\n?|[\n\u2028\u2029]/);
  const lastClosing = sources.findLastIndex((source) => search(BLOCK_END, source, 0));
  return sources.map((source, index) => {
    const line: Line = { number: index + 1, written: source, pieces: [], repairs: new Set() };
    let at = 0;
    const take = (kind: Piece['kind'], end: number, mended = source.slice(at, end)): void => {
      line.pieces.push({ kind, text: mended });
      at = end;
    };
    while (at < source.length) {
      if (isInComment) {
        const end = search(BLOCK_END, source, at);
        take('block comment', end?.index ?? source.length);
        if (end) take('block comment', at + 2, plainMarks(end[0], line));
        isInComment = !end;
        continue;
      }
      const opening = search(OPENING, source, at);
      const start = opening?.index ?? source.length;
      take('code', start, plainMarks(source.slice(at, start), line));
      if (!opening) break;
      if (opening[0].length === 1) {
        take('string', ...readString(source, at, line));
      } else if (plainMarks(opening[0], line) === '//') {
        take('line comment', source.length, `//${source.slice(at + 2)}`);
      } else if (index > lastClosing || isFilePattern(source, at)) {
        take('code', at + 2);
      } else {
        take('block comment', at + 2, '/*');
        isInComment = true;
      }
    }
    return line;
  });
}

/** Prose may mention `scripts/*`, which opens no comment. */
function isFilePattern(source: string, at: number): boolean {
  const isGlued = /[\w.*`]/.test(source.charAt(at - 1));
  return isGlued && !/[*＊][/／]/.test(source.slice(at + 2, at + 200));
}

function search(pattern: RegExp, source: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(source);
}

/** Where a string ends, and the string between straight quotes. */
function readString(source: string, start: number, line: Line): [end: number, text: string] {
  const opening = source.charAt(start);
  const family = DOUBLE_QUOTES.includes(opening) ? DOUBLE_QUOTES : SINGLE_QUOTES;
  const straight = family.charAt(0);
  const next = (quotes: string): number | undefined => {
    for (let at = start + 1; at < source.length; at += source[at] === '\\' ? 2 : 1) {
      if (quotes.includes(source.charAt(at))) return at;
    }
    return undefined;
  };
  // Between two straight quotes, a curly one is part of the text.
  const end = (opening === straight ? next(straight) : undefined) ?? next(family);
  if (end === undefined) return [source.length, source.slice(start)];
  if (opening !== straight || source[end] !== straight) {
    line.repairs.add('straightened typographic quotes');
  }
  return [end + 1, straight + source.slice(start + 1, end) + straight];
}

function plainMarks(code: string, line: Line): string {
  // A word processor makes one dash of the two in `count--`.
  return code.replace(/[^\t -~]/gu, (mark, at: number) => {
    const plain = /[–—][;)；）]/.test(code.slice(at, at + 2)) ? '--' : plainMark(mark);
    if (plain === mark) return mark;
    const isBlank = plain.trim() === '';
    line.repairs.add(isBlank ? 'made special spaces plain' : `read ${mark} as ${plain}`);
    return plain;
  });
}

function plainMark(mark: string): string {
  // Invisible formatting marks, and the end-of-file mark of DOS.
  if (/\p{Cf}/u.test(mark) || mark === '\x1a') return '';
  if (/\s/.test(mark)) return ' ';
  if (/[\p{Pd}−]/u.test(mark)) return '-';
  const folded = mark.normalize('NFKC');
  return LOOK_ALIKES[mark] ?? (/^[ -~]+$/.test(folded) ? folded : mark);
}
