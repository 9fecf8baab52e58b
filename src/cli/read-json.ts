import {
  type JSONPath,
  type ParseError,
  findNodeAtOffset,
  getNodePath,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { GameFileError } from '../rules/game-file';
import { decodeText } from '../workshop/decode-text';
import { InputFileError } from '../workshop/plays/input-file';
import { InputError, messageOf } from './input-error';
import { nameOfInput, readBytes } from './read-file';
import { print } from './terminal';

const MAX_MEGABYTES = 32;

/** Hands a file's JSON to `use`, and puts the file's name on any fault found in it. */
export async function withJsonFile<T>(
  file: string,
  noun: 'game' | 'position' | 'step' | 'difference',
  use: (json: unknown) => T,
): Promise<T> {
  const text = decodeText(await readBytes(file, MAX_MEGABYTES));
  try {
    return use(parseJson(text, noun));
  } catch (error) {
    if (!(error instanceof GameFileError || error instanceof InputFileError)) throw error;
    throw new InputError(`${nameOfInput(file)}: ${error.message}`);
  }
}

/** A JSON array with one item a line, like the recordings. */
export function printJsonLines(items: readonly unknown[]): void {
  print(`[${items.map((item) => `\n${JSON.stringify(item)}`).join(',')}\n]`);
}

function parseJson(text: string, noun: string): unknown {
  const expected = noun === 'step' ? 'an input file, as verify writes' : `a JSON list of ${noun}s`;
  if (text.trim() === '') throw new GameFileError(`it is empty; expected ${expected}`);
  try {
    return JSON.parse(text);
  } catch (error) {
    let fault: string | undefined;
    try {
      fault = locateFault(text, noun);
    } catch {
      // It nests too deeply for the second parser to follow.
    }
    throw new GameFileError(fault ?? `broken JSON: ${messageOf(error)}`);
  }
}

/** JSON.parse often gives no place, and never the game. A second parser finds both. */
function locateFault(text: string, noun: string): string | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const [fault] = errors;
  if (!fault) return undefined;
  const lines = text.slice(0, fault.offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const code = printParseErrorCode(fault.error);
  if (code === 'EndOfFileExpected' && /^\s*[[{]/.test(text.slice(fault.offset))) {
    return `a second value starts at ${place}, as in JSON Lines; put the ${noun}s in one list: [a, b]`;
  }
  const isCutShort = fault.offset >= text.trimEnd().length;
  const cause = isCutShort
    ? 'the file ends too soon'
    : code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const found = text.slice(fault.offset, fault.offset + Math.min(fault.length, 20));
  const shown = isCutShort ? '' : `, found ${JSON.stringify(found)}`;
  const node = tree && findNodeAtOffset(tree, fault.offset, true);
  return `${node ? nameOfItem(getNodePath(node), noun) : ''}broken JSON at ${place}: ${cause}${shown}`;
}

function nameOfItem(path: JSONPath, noun: string): string {
  if (noun === 'step') return typeof path[1] === 'number' ? `step ${path[1] + 1}: ` : '';
  if (path.length === 0) return '';
  const [index, key, turn] = typeof path[0] === 'number' ? path : [0, ...path];
  const inTurn = key === 'turns' && typeof turn === 'number' ? `, turn ${turn + 1}` : '';
  return `${noun} ${Number(index) + 1}${inTurn}: `;
}
