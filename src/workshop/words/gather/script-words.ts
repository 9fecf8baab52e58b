/** Finds the strings in a project's scripts that a player is likely to read. */
import { DEFINITIONS_MODULE } from '../../../translator/classes/modules';

export interface ScriptWords {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** As the source has it, with its quotes. */
  readonly literal: string;
}

/** Symbols hold no scripts, and `library/` holds components and sponsors' code. */
const SCRIPT_FILE =
  /^(?!(movies\/[^/]+\/)?library\/)(.*\.(scripts|functions)|(.*\/)?(classes|data)\/.*)\.ts$/;
const LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`(?:[^`\\]|\\.)*`/g;
const NOT_SHOWN =
  /^\s*(import |\/\/|\/?\*|\} from )|\b(trace|getURL|gotoAnd\w+|ASSetPropFlags)(\?\.)?\(/;
/** Two words, a word that ends as a sentence or a label does, or writing that has no spaces. */
const PROSE = /\p{L}{2}[,.:;!?]? +[\p{L}\d]|\p{L}{2}([:!?] *|\.{3}| ).$|^. \p{L}{2}|\p{Lo}{2}/u;
const COMPARED = /(?<=[=!]== |case )'\w+'/g;
const ADDRESS = /^.\w+:\/\/\S*$/;
const TARGETS = /([\w$]+)'?\]? \+?= /g;

const isScript = (path: string): boolean =>
  SCRIPT_FILE.test(path) && !path.endsWith(`${DEFINITIONS_MODULE}.ts`);

/** `variables` are those that fields show. */
export function wordsInScripts(
  files: ReadonlyMap<string, string | Uint8Array>,
  variables: readonly string[],
): ScriptWords[] {
  const names = variables.map((path) => /[\w$]*$/.exec(path)?.[0] ?? '');
  const shown = new Set(['text', 'htmlText', 'label', ...names].map((name) => name.toLowerCase()));
  const scripts = [...files].filter(
    (file): file is [string, string] => typeof file[1] === 'string' && isScript(file[0]),
  );
  // A word that scripts compare with is the name of a state, even if a field for debugging shows it.
  const states = new Set(scripts.flatMap(([, source]) => source.match(COMPARED) ?? []));
  return scripts.flatMap(([file, source]) =>
    source.split('\n').flatMap((code, at) => {
      const literals = code.match(LITERAL);
      if (!literals || NOT_SHOWN.test(code)) return [];
      const isShown = [...code.matchAll(TARGETS)].some(([, name = '']) =>
        shown.has(name.toLowerCase()),
      );
      return literals
        .filter((literal) => !states.has(literal) && !ADDRESS.test(literal))
        .filter((literal) => (isShown ? /\p{L}{2}/u : PROSE).test(literal))
        .map((literal) => ({ file, line: at + 1, literal }));
    }),
  );
}
