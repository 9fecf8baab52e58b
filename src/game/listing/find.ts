import { KEYWORDS, type Line, codeOf, lineComment, textOf } from './line';

/** A script for any clip but the main timeline needs one of these to reach the game. */
const REACHES_OUT = /\b(_root|_parent|_level0)\b/i;
const LOOKS_LIKE_CODE = /[=;{}]|[\w$]\(|\+\+|--[\s)]*$|^[\s()[\],]+$|^\s*(var|do|function|if)\b/;

/** The lines of a text that are its script, without the prose round them. None, if it has none. */
export function findScript(lines: readonly Line[]): Line[] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (isProse(line)) blocks.push([]);
    else if (isCode(line)) blocks.at(-1)?.push(line);
  }
  const candidates = blocks.filter((block) => block.length > 0);
  const holds = (block: Line[], pattern: RegExp): boolean =>
    block.some((line) => pattern.test(codeOf(line)));
  // Prose may quote a statement. Prose between two real parts stays, and is a syntax error.
  const parts = candidates.filter((block) => holds(block, REACHES_OUT) || holds(block, /[{}]/));
  const isClear = candidates.length === 1 || parts.some((block) => holds(block, REACHES_OUT));
  const code = (parts.length > 0 ? parts : candidates).flat();
  const [first, last] = [code[0], code.at(-1)];
  if (!isClear || !first || !last) return [];

  let [start, end] = [first.number - 1, last.number];
  while (isOnlyComment(lines[start - 1])) start--;
  while (isOnlyComment(lines[end])) end++;
  const found = lines.slice(start, end);
  const isWritten = (line: Line): boolean => textOf(line).trim() !== '';
  return found.slice(found.findIndex(isWritten), found.findLastIndex(isWritten) + 1);
}

/** A narrow column breaks a long comment, and leaves its end on a line with no `//`. */
export function mendWrappedComments(lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (!above || !lineComment(above) || !isProse(line) || /[=;{]/.test(codeOf(line))) return;
    line.pieces.splice(0, Infinity, { kind: 'line comment', text: `// ${textOf(line)}` });
    line.repairs.clear();
    line.repairs.add('read as the rest of the comment above');
  });
}

/** Blank lines count, so that a block comment is never cut in two. */
function isOnlyComment(line: Line | undefined): boolean {
  return line !== undefined && codeOf(line).trim() === '';
}

function isCode(line: Line): boolean {
  const code = codeOf(line).trim();
  return LOOKS_LIKE_CODE.test(code) && /[\w;{}()[\]]/.test(code);
}

/** In code, no two names stand side by side. Print damage can split one name, or two. */
function isProse(line: Line): boolean {
  const code = codeOf(line).trim();
  const isStatement = /(?:[;{]|[^\p{L}\s]\s*\})$/u.test(code) || REACHES_OUT.test(code);
  let [run, longest] = [0, 0];
  for (const [word] of code.matchAll(/\p{sc=Han}|[\p{L}\d_$]+|\S/gu)) {
    if (!/[\p{L}\d_$]/u.test(word)) run = 0;
    else if (!KEYWORDS.has(word)) longest = Math.max(longest, ++run);
  }
  return longest >= (isStatement ? 6 : 3);
}
