import type { Node } from 'acorn';

/** Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export class CompileError extends Error implements Place {
  override name = 'CompileError';
  readonly line: number;
  readonly column: number;

  constructor(
    readonly reason: string,
    { line, column }: Place,
    /** The script's name, when it was compiled as part of a movie. */
    readonly script?: string,
  ) {
    const where = script === undefined ? 'Line' : `Script "${script}", line`;
    super(`${where} ${line}, column ${column}: ${reason}`);
    this.line = line;
    this.column = column;
  }
}

/** @internal A refusal that points at the start of a node or token. */
export function refusal(at: Pick<Node, 'loc'>, reason: string): CompileError {
  const { line = 1, column = 0 } = at.loc?.start ?? {};
  return new CompileError(reason, { line, column: column + 1 });
}
