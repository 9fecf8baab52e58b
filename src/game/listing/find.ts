import { isFlash4Operator } from '../../workshop/publisher/compiler';
import { KEYWORDS, type Line, codeOf, textOf } from './line';

/** A script for any clip but the main timeline needs one of these to reach the game. */
const REACHES_OUT = /\b(_root|_parent|_level0)\b/i;
const LOOKS_LIKE_CODE =
  /[=;{}]|[\w$]\(|\+\+|--[\s)]*$|^[\s()[\],]+$|^\s*(var|do|function|if|delete)\b/;
const DIRECTIVE = /^\s*#(include|(end)?initclip)\b/;

/** The stretches of code between a text's prose that belong to its script. */
function scriptParts(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (isProse(line)) blocks.push([]);
    else if (isCode(line)) blocks.at(-1)?.push(line);
  }
  const candidates = blocks.filter((block) => block.length > 0);
  const holds = (block: Line[], pattern: RegExp): boolean =>
    block.some((line) => pattern.test(codeOf(line)));
  // Prose may quote a statement. Prose between two real parts stays, and is a syntax error.
  const parts = candidates.filter((block) =>
    [REACHES_OUT, /[{}]/, DIRECTIVE].some((pattern) => holds(block, pattern)),
  );
  if (candidates.length === 1) return candidates;
  return parts.some((block) => holds(block, REACHES_OUT)) ? parts : [];
}

/** The lines of a text that are its script, without the prose round them. None, if it has none. */
export function findScript(lines: readonly Line[]): Line[] {
  const code = scriptParts(lines).flat();
  const [first, last] = [code[0], code.at(-1)];
  if (!first || !last) return [];

  let [start, end] = [first.number - 1, last.number];
  while (isOnlyComment(lines[start - 1])) start--;
  while (isOnlyComment(lines[end])) end++;
  const found = lines.slice(start, end);
  const isWritten = (line: Line): boolean => textOf(line).trim() !== '';
  return found.slice(found.findIndex(isWritten), found.findLastIndex(isWritten) + 1);
}

/** If a line lies in prose between two parts of a script, the nearest lines of each. */
export function proseAround(
  lines: readonly Line[],
  number: number,
): { above: number; below: number } | undefined {
  const parts = scriptParts(lines);
  const next = parts.findIndex((part) => part.some((line) => line.number >= number));
  const [above, below] = [parts[next - 1]?.at(-1), parts[next]?.[0]];
  if (!above || !below || below.number <= number) return undefined;
  return { above: above.number, below: below.number };
}

/** Statements outside the script, which a reader may have expected to run. */
export function statementsLeftOut(lines: readonly Line[], script: readonly Line[]): Line[] {
  const kept = new Set(script);
  const isStatement = (line: Line): boolean =>
    isCode(line) &&
    !isProse(line) &&
    /^[\w$][^"]*=|[\w$)\]+-];$/.test(codeOf(line).trim().slice(0, 500));
  return lines.filter((line) => !kept.has(line) && isStatement(line));
}

/** Whether the lines round this one start with rising numbers, as in a book. */
export function hasLineNumbers(lines: readonly Line[], near: number): boolean {
  const numbers = lines
    .filter(({ number, written }) => Math.abs(number - near) <= 2 && written.trim() !== '')
    .map(({ written }) => Number(/^\s*(\d+)(?:[.:)|]\D|\s|$)/.exec(written)?.[1]));
  return numbers.length > 1 && numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
}

/** Blank lines count, so that a block comment is never cut in two. */
function isOnlyComment(line: Line | undefined): boolean {
  return line !== undefined && codeOf(line).trim() === '';
}

export function isCode(line: Line): boolean {
  const code = codeOf(line).trim();
  return DIRECTIVE.test(code) || (LOOKS_LIKE_CODE.test(code) && /[\w;{}()[\]]/.test(code));
}

/** In code, no two names stand side by side. Print damage can split one name, or two. */
export function isProse(line: Line): boolean {
  const code = codeOf(line).trim();
  const isStatement = /(?:[;{]|[^\p{L}\s]\s*\})$/u.test(code) || REACHES_OUT.test(code);
  const hasCodeMarks = /=|[\w$][([]|\b(if|while)\s*\(/i.test(code);
  let [run, longest, pairs] = [0, 0, 0];
  for (const [word] of code.matchAll(/\p{sc=Han}|[\p{L}\d_$]+|\S/gu)) {
    if (!/[\p{L}\d_$]/u.test(word) || (hasCodeMarks && isFlash4Operator(word))) run = 0;
    else if (!KEYWORDS.has(word) && ++run === 2) pairs++;
    longest = Math.max(longest, run);
  }
  return isStatement ? longest >= 6 : longest >= 3 || (pairs > 1 && !hasCodeMarks);
}
