/** Ruffle takes the text of every movie before SWF 6 for Western, whatever it was written in. */
import { decodeWith } from '../../swf/read/code-pages';
import type { SwfFile } from '../../swf/read/file';

const RUFFLES_CODE_PAGE = 'windows-1252';

/** Each byte as Ruffle reads it, which gives every byte a letter of its own. */
const LETTERS = decodeWith(
  new TextDecoder(RUFFLES_CODE_PAGE),
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
);

/** That of a movie older than SWF 6, if it is not Ruffle's. */
export function codePageOf({ isUnicode, encoding }: SwfFile): string | undefined {
  return isUnicode || encoding === RUFFLES_CODE_PAGE ? undefined : encoding;
}

/** What Ruffle would have traced, had it read the movie in this encoding. */
export function reread(line: string, encoding: string): string {
  const bytes = Array.from(line, (letter) => LETTERS.indexOf(letter));
  // Such a line did not come from the file's bytes alone.
  if (bytes.includes(-1)) return line;
  return decodeWith(new TextDecoder(encoding), Uint8Array.from(bytes));
}
