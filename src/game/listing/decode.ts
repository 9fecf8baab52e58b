import { decodeText } from '../../workshop/decode-text';
import { ListingError } from './error';

const SAVE_AS_TEXT = 'save the script as plain text';

/** Files that are easily given in place of a listing, by their first bytes in hexadecimal. */
const NOT_TEXT: readonly (readonly [start: RegExp, refusal: string])[] = [
  [/^(46|43|5a)5753(..){4}00/, 'it is a SWF, and a listing is ActionScript as text'],
  [/^255044462d/, `it is a PDF: ${SAVE_AS_TEXT}`],
  [/^(504b0304|d0cf11e0)/, `it is a .fla, a Word file or an archive: ${SAVE_AS_TEXT}`],
  [/^7b5c727466/, `it is rich text (RTF): ${SAVE_AS_TEXT}`],
];

/** A file's text, or a ListingError that says what the file is instead. */
export function decodeListing(bytes: Uint8Array): string {
  const start = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, '0'));
  const [, refusal] = NOT_TEXT.find(([pattern]) => pattern.test(start.join(''))) ?? [];
  if (refusal) throw new ListingError(refusal);
  const text = decodeText(bytes);
  if (/\0[^\0]/.test(text)) throw new ListingError('it is not text: it holds NUL characters');
  return text;
}
