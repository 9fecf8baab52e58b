import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { GameFileError } from '../rules/game-file';
import { decodeText } from '../workshop/decode-text';
import { InputError, messageOf } from './input-error';
import { nameOfInput, readBytes } from './read-file';

const MAX_MEGABYTES = 32;

/** Hands a file's JSON to `use`, and puts the file's name on any fault found in it. */
export async function withJsonFile<T>(
  file: string,
  noun: 'game' | 'position',
  use: (json: unknown) => T,
): Promise<T> {
  const text = decodeText(await readBytes(file, MAX_MEGABYTES));
  try {
    return use(parseJson(text, noun));
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error;
    throw new InputError(`${nameOfInput(file)}: ${error.message}`);
  }
}

/** A JSON array with one item a line, like the recordings. */
export function printJsonLines(items: readonly unknown[]): void {
  console.log(`[${items.map((item) => `\n${JSON.stringify(item)}`).join(',')}\n]`);
}

function parseJson(text: string, noun: string): unknown {
  if (text.trim() === '') throw new GameFileError(`it is empty; expected a JSON list of ${noun}s`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new GameFileError(locateFault(text, noun) ?? `broken JSON: ${messageOf(error)}`);
  }
}

/** JSON.parse often gives no place, and never the game. A second parser finds both. */
function locateFault(text: string, noun: string): string | undefined {
  let item = '';
  let fault: string | undefined;
  const onError = (
    code: ParseErrorCode,
    at: number,
    _: number,
    line: number,
    column: number,
  ): void => {
    const words = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const cause = at >= text.trimEnd().length ? 'the file ends too soon' : words;
    fault ??= `${item}broken JSON at line ${line + 1}, column ${column + 1}: ${cause}`;
    throw new SyntaxError(fault);
  };
  const enter = (path: (string | number)[]): void => {
    const [index, key, turn] = typeof path[0] === 'number' ? path : [0, ...path];
    const inTurn = key === 'turns' && typeof turn === 'number' ? `, turn ${turn + 1}` : '';
    item = `${noun} ${Number(index) + 1}${inTurn}: `;
  };
  try {
    visit(
      text,
      {
        onError,
        onObjectBegin: (_at, _length, _line, _column, path) => enter(path()),
        onObjectProperty: (_name, _at, _length, _line, _column, path) => enter(path()),
      },
      { disallowComments: true },
    );
  } catch {
    // Either the first fault stopped it, or the nesting is too deep to follow.
  }
  return fault;
}
