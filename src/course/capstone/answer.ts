/**
 * An answer is a whole project, and not changes to one. It leans on nothing but the package's
 * exports, so it plays the same whatever a later importer would write.
 */

const VERSION = 1;
export const MAX_CHARACTERS = 200_000;

/** Each file's text, by its path. The frame plays no sound, so a sound's file is empty. */
export type Sources = ReadonlyMap<string, string>;

export class AnswerError extends Error {
  override name = 'AnswerError';
}

export function writeAnswer(sources: Sources): string {
  return JSON.stringify({ version: VERSION, files: Object.fromEntries(sources) });
}

/** Throws an AnswerError. */
export function readAnswer(answer: string): Sources {
  const { version, files } = Object(parsed(answer)) as Record<string, unknown>;
  if (typeof version === 'number' && version > VERSION) {
    throw new AnswerError('The project was saved by a newer version of Nine Stones.');
  }
  const entries = Object.entries(Object(files) as Record<string, unknown>);
  const isText = (entry: [string, unknown]): entry is [string, string] =>
    typeof entry[1] === 'string';
  if (version !== VERSION || entries.length === 0 || !entries.every(isText)) {
    throw new AnswerError('The saved project is damaged.');
  }
  return new Map(entries);
}

function parsed(answer: string): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    return undefined;
  }
}
