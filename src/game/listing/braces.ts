import { type Line, codeOf, lineComment } from './line';

/** Closing braces in a `//` comment, which may have been code before two lines ran together. */
interface Suspect {
  readonly line: Line;
  /** Where they start in the comment, and how many they are. */
  readonly at: number;
  readonly count: number;
  /** How many blocks stay open from here to the end, and so can be closed here. */
  readonly room: number;
}

/**
 * Closes blocks that the script leaves open: with braces that comments swallowed, and then with one
 * at the end. A script whose braces balance is never touched.
 */
export function mendBraces(lines: readonly Line[]): void {
  const { open, room } = measure(lines);
  const suspects = findSuspects(lines, room);
  // A line that is only `// }` is more likely to be code that its author switched off.
  const likely = affordable(
    suspects.filter(({ line }) => codeOf(line).trim() || /\p{L}/u.test(commentOf(line))),
  );
  const all = affordable(suspects);
  const freed = total(all) > total(likely) ? all : likely;

  for (const { line, at, count } of freed) {
    const comment = commentOf(line);
    line.pieces.pop();
    insertCode(line, ' }'.repeat(count));
    line.pieces.push({ kind: 'line comment', text: comment.slice(0, at) });
    line.repairs.add('took a closing brace out of the comment');
  }
  const last = lines.findLast((line) => codeOf(line).trim() !== '');
  if (last && open - total(freed) === 1) {
    insertCode(last, ' }');
    last.repairs.add('added the missing last closing brace');
  }
}

function measure(lines: readonly Line[]): { open: number; room: number[] } {
  let open = 0;
  const lowest = lines.map((line) => {
    let low = open;
    for (const [brace] of codeOf(line).matchAll(/[{}]/g)) {
      open += brace === '{' ? 1 : -1;
      low = Math.min(low, open);
    }
    return low;
  });
  let least = open;
  const room = lowest.toReversed().map((low) => {
    const after = least;
    least = Math.min(least, low);
    return after;
  });
  return { open, room: room.reverse() };
}

function findSuspects(lines: readonly Line[], room: readonly number[]): Suspect[] {
  // Braces that comments themselves opened, as in a block that was commented out.
  let opened = 0;
  return lines.flatMap((line, index) => {
    const comment = commentOf(line);
    if (codeOf(line).trim() !== '') opened = 0;
    let suspect: Suspect | undefined;
    for (const { 0: braces, index: at } of comment.matchAll(/\{|\}[\s}]*/g)) {
      const count = braces.replace(/\s/g, '').length - opened;
      opened = braces === '{' ? opened + 1 : Math.max(-count, 0);
      const endsComment = /^(\/\/|$)/.test(
        comment.slice(at + braces.length, at + braces.length + 2),
      );
      if (braces !== '{' && count > 0 && endsComment) {
        suspect ??= { line, at, count, room: room[index] ?? 0 };
      }
    }
    return suspect ?? [];
  });
}

/** Those that can be freed, first to last, without leaving a later brace nothing to close. */
function affordable(suspects: readonly Suspect[]): Suspect[] {
  let freed = 0;
  return suspects.filter(({ count, room }) => {
    if (freed + count > room) return false;
    freed += count;
    return true;
  });
}

function total(suspects: readonly Suspect[]): number {
  return suspects.reduce((sum, { count }) => sum + count, 0);
}

function commentOf(line: Line): string {
  return lineComment(line)?.text.replaceAll('｛', '{').replaceAll('｝', '}') ?? '';
}

/** After the line's own code, and before any comment. */
function insertCode(line: Line, text: string): void {
  line.pieces.splice(line.pieces.length - (lineComment(line) ? 1 : 0), 0, { kind: 'code', text });
}
