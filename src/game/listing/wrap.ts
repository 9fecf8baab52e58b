// A narrow column breaks long lines. Code minds that only inside a comment, a string or a name.
import { isProse } from './find';
import { KEYWORDS, type Line, codeOf, lineComment, textOf } from './line';
import { scan } from './scan';

/** Code beyond doubt, whatever the line above holds. */
const STATEMENT =
  /^\s*((if|for|while|switch|with)\s*\(|(else|do|break|continue|return|default:)\s*$|(var|delete|return|case)\s+\S+\s*$)|[;{]\s*$/i;
/** Only words, and the punctuation of a sentence. */
const WORDS = /^\s*[\p{L}\d_“‘"'](?:[\p{L}\d\s_,.:'"“”‘’]|(?<=\p{L})-(?=\p{L}))*[\s}]*$/u;
/** The end of code that the next line must finish, and the start of code that finishes a line. */
const UNFINISHED = /([,=*/%&|^<>!?([.]|(?<![+-])[+-])$/;
const FINISHING = /^\s*[=([.&|?+*-]/;
/** A line this much as long as the longest may have been broken. */
const FULL = 0.6;
const WIDEST_COLUMN = 500;

type BreakTest = (above: Line, line: Line) => boolean;

/** Takes only a nearly full line for a broken one. */
export function afterFullLine(lines: readonly Line[]): BreakTest {
  const width = lines.reduce((most, { written }) => Math.max(most, written.length), 0);
  return (above, line) => above.written.length + line.written.search(/\s|$/) > FULL * width;
}

/** A column narrower than a word cuts it anywhere, and both halves may pass for code. */
export function findCutWord(lines: readonly Line[]): Line | undefined {
  const encoder = new TextEncoder();
  const sizes = lines.map(({ written }) => encoder.encode(written).length);
  const width = sizes.reduce((most, size) => Math.max(most, size), 0);
  const fullLines = lines.filter((_, index) => sizes[index] === width);
  const isColumn = fullLines.filter(({ written }) => written.endsWith(' ')).length > 1;
  return isColumn ? fullLines.find(({ written }) => /^\S*[\w$]$/.test(written)) : undefined;
}

export function mendWrapping(lines: readonly Line[], mayBeBreak: BreakTest = () => true): void {
  const names = new Set(lines.flatMap((line) => codeOf(line).match(/[\w$]+/g) ?? []));
  let isUnfinished = false;
  lines.forEach((line, index) => {
    const [above, below] = [lines[index - 1], lines[index + 1]];
    const fits = above && Math.max(above.written.length, line.written.length) < WIDEST_COLUMN;
    if (fits && mayBeBreak(above, line)) {
      const isInStatement = isUnfinished || FINISHING.test(below?.written ?? '');
      if (!lineComment(above)) {
        if (cutsWord(above, line, names)) joinDown(above, line);
      } else if (!isProse(above) && continuesComment(line, isInStatement)) makeComment(line);
    }
    const code = codeOf(line).trim();
    if (code) isUnfinished = UNFINISHED.test(code.slice(-2)) && !isProse(line);
  });
}

/** Inside a statement, a bare name or two is code: an item of a list, say. */
function continuesComment(line: Line, isInStatement: boolean): boolean {
  const code = codeOf(line);
  if (code.trim() === '' || STATEMENT.test(code)) return false;
  return (isProse(line) && !/[=;{]/.test(code)) || (!isInStatement && WORDS.test(line.written));
}

function makeComment(line: Line): void {
  line.pieces.splice(0, Infinity, { kind: 'line comment', text: `// ${line.written}` });
  line.repairs.clear();
  line.repairs.add('read as the rest of the comment above');
}

/** Whether the break falls in a one-word string, or in a name that is whole elsewhere. */
function cutsWord(above: Line, line: Line, names: ReadonlySet<string>): boolean {
  const [tail] = /[\w$]+$/.exec(textOf(above).trimEnd()) ?? [];
  const [head] = /^[\w$]+/.exec(line.written) ?? [];
  const isInComment = above.pieces.some(({ kind }) => kind === 'block comment');
  if (!tail || !head || isInComment || isProse(above)) return false;
  if (above.pieces.at(-1)?.kind === 'string') return /^[\w$]+["”]/.test(line.written);
  return names.has(tail + head) && !KEYWORDS.has(tail);
}

/** Leaves a space between the halves, which the menders of split words then judge. */
function joinDown(above: Line, line: Line): void {
  const [joined = line] = scan(`${textOf(above).trimEnd()} ${line.written}`);
  line.pieces.splice(0, Infinity, ...joined.pieces);
  line.repairs.clear();
  for (const repair of ['joined to the line above', ...above.repairs, ...joined.repairs]) {
    line.repairs.add(repair);
  }
  above.pieces.length = 0;
  above.repairs.clear();
}
