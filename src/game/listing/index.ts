import { CompileError, compile } from '../../workshop/script/compiler';
import { mendBraces } from './braces';
import { findScript, mendWrappedComments } from './find';
import { type Line, textOf } from './line';
import { scan } from './scan';
import { mendKeywords, mendSplitNames, mendSplitStrings, strayCapitals } from './words';

export { decodeListing } from './decode';

export const MAX_LISTING_MEGABYTES = 1;
export const MAX_LISTING_BYTES = MAX_LISTING_MEGABYTES * 1024 * 1024;

/** Something said about a line of the user's text, from 1. */
export interface Remark {
  readonly line: number;
  readonly message: string;
}

export interface Listing {
  /** ActionScript that compiles. Every line is where it was in the text. */
  readonly source: string;
  readonly firstLine: number;
  readonly lastLine: number;
  readonly repairs: readonly Remark[];
  /** What looks like a slip, but was left because it may be meant. */
  readonly notices: readonly Remark[];
}

export class ListingError extends Error {
  override name = 'ListingError';

  constructor(
    message: string,
    /** Where the script does not compile, if that is the fault. */
    readonly place?: { readonly line: number; readonly column: number },
  ) {
    super(message);
  }
}

/**
 * Finds the script in a text and mends its print damage, or throws a ListingError.
 * `vocabulary` holds the movie's own names and strings, by which a split word is recognised.
 */
export function readListing(text: string, vocabulary: readonly string[]): Listing {
  // Characters, because the same listing takes more bytes in one encoding than in another.
  if (text.length > MAX_LISTING_BYTES) {
    throw new ListingError(`the text is over ${MAX_LISTING_MEGABYTES} MB`);
  }
  const lines = findScript(scan(text.replace(/^\uFEFF/, '')));
  const [firstLine, lastLine] = [lines[0]?.number, lines.at(-1)?.number];
  if (firstLine === undefined || lastLine === undefined) {
    throw new ListingError('no listing found: nothing in the text looks like a move script');
  }
  const sourceNow = (): string => '\n'.repeat(firstLine - 1) + lines.map(textOf).join('\n');

  mendWrappedComments(lines);
  mendKeywords(lines);
  mendSplitStrings(lines, vocabulary);
  mendBraces(lines);
  if (faultIn(sourceNow())) {
    mendSplitNames(lines, vocabulary);
    const fault = faultIn(sourceNow());
    if (fault) {
      throw new ListingError(`line ${fault.line}, column ${fault.column}: ${fault.reason}`, fault);
    }
  }
  const [repairs, notices] = [lines.flatMap(repairsOf), strayCapitals(lines)];
  return { source: sourceNow(), firstLine, lastLine, repairs, notices };
}

function faultIn(source: string): CompileError | undefined {
  try {
    compile(source);
    return undefined;
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}

function repairsOf({ number, repairs }: Line): Remark[] {
  return [...repairs].map((message) => ({ line: number, message }));
}
