import { type Node, type Position, type Program, parse } from 'acorn';
import { full } from 'acorn-walk';
import { ProgramError } from './recording';

const MAX_CHARACTERS = 50_000;
const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

/** The global that guarded code calls on each turn of a loop, with the loop's line. */
export const LOOP_GUARD = '__loopTurn';

/** Checks a module's syntax, and makes its loops report each turn. Every line keeps its number. */
export function guardLoops(code: string): string {
  if (code.length > MAX_CHARACTERS) {
    throw new ProgramError(
      `The code is longer than ${MAX_CHARACTERS.toLocaleString('en')} characters.`,
    );
  }
  const program = parseModule(code);
  full(program, (node) => {
    if (node.type.startsWith('Import') || ('source' in node && node.source)) {
      throw new ProgramError('An exercise cannot import anything.', node.loc?.start.line);
    }
  });
  return withEachTurn(code, program, (line) => `${LOOP_GUARD}(${line});`);
}

/** Starts the body of every loop with a statement, which may depend on the loop's line. */
export function withEachTurn(
  code: string,
  program: Program,
  statement: (line: number) => string,
): string {
  const insertions: [at: number, text: string][] = [];
  full(program, (node) => {
    if (!LOOPS.test(node.type)) return;
    const { body } = node as Node & { body: Node };
    insertions.push([body.start, `{${statement(node.loc?.start.line ?? 1)}`], [body.end, '}']);
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, insertion]) => text.slice(0, at) + insertion + text.slice(at), code);
}

export function parseModule(code: string): Program {
  try {
    return parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: Position };
    throw new ProgramError(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}
