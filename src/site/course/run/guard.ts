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
  const insertions: [at: number, text: string][] = [];
  full(parseModule(code), (node) => {
    const line = node.loc?.start.line;
    if (node.type.startsWith('Import') || ('source' in node && node.source)) {
      throw new ProgramError('An exercise cannot import anything.', line);
    }
    if (!LOOPS.test(node.type)) return;
    const { body } = node as Node & { body: Node };
    insertions.push([body.start, `{${LOOP_GUARD}(${line});`], [body.end, '}']);
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, insertion]) => text.slice(0, at) + insertion + text.slice(at), code);
}

function parseModule(code: string): Program {
  try {
    return parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: Position };
    throw new ProgramError(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}
