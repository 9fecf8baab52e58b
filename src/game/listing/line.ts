/** A stretch of a line. A string's text includes its quotes, and a comment's its marks. */
export interface Piece {
  readonly kind: 'code' | 'string' | 'line comment' | 'block comment';
  text: string;
}

/** A line of the user's text, which the menders change in place. */
export interface Line {
  /** From 1, in the whole text. */
  readonly number: number;
  /** As the user wrote it. */
  readonly written: string;
  readonly pieces: Piece[];
  /** What has been mended on it, in words. */
  readonly repairs: Set<string>;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  `break case continue default delete do else for function if in instanceof new return switch
  typeof var void while with`.split(/\s+/),
);

export function textOf({ pieces }: Line): string {
  return pieces.map(({ text }) => text).join('');
}

/** The line without its comments, and with its strings emptied. */
export function codeOf({ pieces }: Line): string {
  return pieces
    .map(({ kind, text }) => (kind === 'code' ? text : kind === 'string' ? '""' : ' '))
    .join('');
}

export function lineComment({ pieces }: Line): Piece | undefined {
  const last = pieces.at(-1);
  return last?.kind === 'line comment' ? last : undefined;
}

/** Replaces matches in one kind of piece, and notes each that changed as a repair. */
export function rewrite(
  line: Line,
  kind: Piece['kind'],
  pattern: RegExp,
  mend: (found: string) => string,
): void {
  for (const piece of line.pieces) {
    if (piece.kind !== kind) continue;
    piece.text = piece.text.replace(pattern, (found) => {
      const mended = mend(found);
      if (mended !== found) line.repairs.add(`read ${found} as ${mended}`);
      return mended;
    });
  }
}
