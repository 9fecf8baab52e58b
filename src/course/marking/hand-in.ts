import { decodeText } from '../../workshop/decode-text';
import { type Version, isVersion } from '../progress';

/** A file's first field, by which even one that is cut short is known. */
const FORMAT = 'nine-stones hand-in';
const VERSION = 1;
/** More than all that a browser's storage can hold, so whatever was saved can be opened. */
const MAX_MEGABYTES = 16;
export const MAX_NAME_LENGTH = 100;

/** A learner's answers, as they travel in one file. */
export interface HandIn {
  readonly name: string;
  /** By the learner's clock, which nothing relies on. */
  readonly saved: Date;
  /** By the assignment's id. A tick is only the learner's own reminder, and earns no mark. */
  readonly answers: ReadonlyMap<string, Version>;
}

/** A file on the disk or in the browser. It is not read if it is too large. */
export interface GivenFile {
  /** With slashes, from the folder that was given. */
  readonly path: string;
  readonly size: number;
  bytes(): Promise<Uint8Array>;
}

/** Its message follows the file's name and a colon. */
export class HandInError extends Error {
  override name = 'HandInError';
}

/** Nothing in the file shows that it ever was a hand-in. */
export class NoHandInError extends HandInError {}

export function writeHandIn({ name, saved, answers }: HandIn): string {
  const file = { format: FORMAT, version: VERSION, name, saved };
  return `${JSON.stringify({ ...file, answers: Object.fromEntries(answers) }, null, 2)}\n`;
}

/** Only letters and digits of the name are kept, so that any disk takes it. */
export function fileNameOf({ name }: HandIn): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // A disk allows 255 bytes, and a character may take four.
  return `hand-in-${[...words.join('-')].slice(0, 50).join('') || 'answers'}.json`;
}

/** The same for two names that differ only in case, width or spacing. */
export function plainName(name: string): string {
  return name.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** Rejects with a HandInError, whatever is wrong. */
export async function readHandIn(file: GivenFile): Promise<HandIn> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new NoHandInError(`it is over ${MAX_MEGABYTES} MB, which no hand-in is`);
  }
  const bytes = await file.bytes().catch((error: Error) => {
    throw new HandInError(`it cannot be read: ${error.message}`);
  });
  return handInOf(fieldsOf(decodeText(bytes)));
}

type Fields = Readonly<Record<string, unknown>>;

function fieldsOf(text: string): Fields {
  if (text.trim() === '') throw new NoHandInError('it is empty');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (text.includes(FORMAT)) {
      throw new HandInError(`it was cut short or changed: ${(error as Error).message}`);
    }
  }
  if (isFields(json) && json.format === FORMAT) return json;
  throw new NoHandInError('it is not a hand-in from the Learn page');
}

function handInOf({ version, name, saved, answers }: Fields): HandIn {
  if (typeof version === 'number' && version > VERSION) {
    throw new HandInError(
      `it is a hand-in of version ${version}, and this Nine Stones reads up to version ${VERSION}: use a newer one`,
    );
  }
  const damaged = (fault: string): Error => new HandInError(`it is damaged: ${fault}`);
  if (version !== VERSION) throw damaged(`"version" must be ${VERSION}`);
  if (typeof name !== 'string' || name.trim() === '' || name.length > MAX_NAME_LENGTH) {
    throw damaged(`"name" must be a text of 1 to ${MAX_NAME_LENGTH} characters`);
  }
  if (typeof saved !== 'string' || !isIsoTime(saved)) {
    throw damaged('"saved" must be a time such as 2030-01-31T09:00:00Z');
  }
  if (!isFields(answers)) throw damaged('"answers" must be an object');
  const entries = Object.entries(answers).map(([id, answer]): [string, Version] => {
    if (isVersion(answer)) return [id, { code: answer.code, passed: answer.passed }];
    throw damaged(`the answer to ${quoted(id)} must have a text "code" and a boolean "passed"`);
  });
  return { name, saved: new Date(saved), answers: new Map(entries) };
}

/** A text from a file, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.slice(0, MAX_NAME_LENGTH));
}

/** `Date` would also guess at 01/02/2030, and at the zone of a time that has none. */
function isIsoTime(text: string): boolean {
  return /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(text) && !isNaN(Date.parse(text));
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
