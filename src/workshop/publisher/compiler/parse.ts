import { type Position, type Program, type Token, parse as parseScript } from 'acorn';
import { dialectAt } from './dialects';
import { CompileError, refusal } from './error';

export const MAX_NESTING = 200;
export const TOO_DEEP = `the script nests more than ${MAX_NESTING} levels deep`;
export const TOO_INVOLVED = 'a statement is too long or too deeply nested to compile';
/** How many characters on each side of a syntax error are searched for its cause. */
const CONTEXT = 200;

/** ActionScript 1 is ES3 in which words such as `long` and `class` are ordinary names. */
export function parse(source: string): Program {
  let brackets = 0;
  let last: Pick<Token, 'loc'> = {};
  try {
    return parseScript(source, {
      ecmaVersion: 3,
      allowReserved: true,
      allowReturnOutsideFunction: true,
      locations: true,
      onToken: (token) => {
        last = token;
        if (/^[([{]$/.test(token.type.label)) brackets++;
        if (/^[)\]}]$/.test(token.type.label)) brackets--;
        if (brackets > MAX_NESTING) throw refusal(token, TOO_DEEP);
      },
      // JavaScript skips the rest of a line after <!-- or -->, and ActionScript does not.
      onComment: (_isBlock, _text, offset, _end, start) => {
        if (source[offset] === '/' || !start) return;
        throw refusal({ loc: { start, end: start } }, 'HTML comment marks are not ActionScript');
      },
    });
  } catch (error) {
    if (error instanceof CompileError) throw error;
    const { message, loc, pos } = error as Error & { loc?: Position; pos: number };
    if (!loc || /stack space/.test(message)) throw refusal(last, TOO_INVOLVED);
    const rest = source.slice(pos, pos + CONTEXT);
    const dialect = dialectAt(source.slice(Math.max(0, pos - CONTEXT), pos), rest);
    const reason = reasonOf(message, rest.slice(0, 20));
    throw refusal({ loc: { start: loc, end: loc } }, dialect ? `${reason}; ${dialect}` : reason);
  }
}

function reasonOf(acornMessage: string, rest: string): string {
  const reason = acornMessage.replace(/ \(\d+:\d+\)$/, '');
  if (reason !== 'Unexpected token') return reason.replace(/^./, (first) => first.toLowerCase());
  const [found] = /^[\w$]+|^\S/.exec(rest) ?? [];
  return found
    ? `unexpected "${found}"`
    : 'the script ends too soon: is a closing bracket missing?';
}
