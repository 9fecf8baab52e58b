import { CompileError, compile, parse } from '../../workshop/publisher/compiler';
import { mendBraces } from './braces';
import { ListingError } from './error';
import { findScript, hasLineNumbers, isCode, proseAround, statementsLeftOut } from './find';
import { type Line, textOf } from './line';
import { scan } from './scan';
import { mendKeywords, mendSplitNames, mendSplitStrings, strayCapitals } from './words';
import { afterFullLine, findCutWord, mendWrapping } from './wrap';

export { decodeListing } from './decode';
export { ListingError };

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

/**
 * Finds the script in a text and mends its print damage, or throws a ListingError.
 * `vocabulary` holds the movie's own names and strings, by which a split word is recognised.
 */
export function readListing(text: string, vocabulary: readonly string[]): Listing {
  // Characters, because the same listing takes more bytes in one encoding than in another.
  if (text.length > MAX_LISTING_BYTES) {
    throw new ListingError(`the text is over ${MAX_LISTING_MEGABYTES} MB`);
  }
  const source = text.replace(/^\uFEFF/, '');
  const all = scan(source);
  if (all.some(isCode) && parses(source)) return leftAsItIs(source, all, vocabulary);

  // The end of a broken comment would pass for prose, and cut the script short.
  mendWrapping(all, afterFullLine(all));
  const lines = findScript(all);
  const written = sourceOf(lines, (line) => line.written);
  const listing = parses(written)
    ? leftAsItIs(written, lines, vocabulary)
    : mended(lines, vocabulary);
  const leftOut = statementsLeftOut(all, lines).map(({ number }) => ({
    line: number,
    message: 'this statement is left out: prose parts it from the script',
  }));
  return { ...listing, notices: [...leftOut, ...listing.notices] };
}

/** A script that parses means what it says. What would have been mended is only pointed out. */
function leftAsItIs(source: string, lines: Line[], vocabulary: readonly string[]): Listing {
  const range = rangeOf(lines);
  refuseIfFaulty(source, lines);
  for (const line of lines) line.repairs.clear();
  mendKeywords(lines);
  mendSplitStrings(lines, vocabulary);
  const doubts = lines.flatMap(repairsOf).map(({ line, message }) => ({
    line,
    message: `left as it is, since the script parses; a damaged one would ${message}`,
  }));
  return { source, ...range, repairs: [], notices: [...doubts, ...strayCapitals(lines)] };
}

function mended(lines: Line[], vocabulary: readonly string[]): Listing {
  const range = rangeOf(lines);
  const cut = findCutWord(lines);
  if (cut)
    throw new ListingError(`line ${cut.number}: the column is so narrow that it cuts a name`);
  mendWrapping(lines);
  mendKeywords(lines);
  mendSplitStrings(lines, vocabulary);
  mendBraces(lines);
  if (!parses(sourceOf(lines, textOf))) mendSplitNames(lines, vocabulary);
  const source = sourceOf(lines, textOf);
  refuseIfFaulty(source, lines);
  return { source, ...range, repairs: lines.flatMap(repairsOf), notices: strayCapitals(lines) };
}

function rangeOf(lines: readonly Line[]): { firstLine: number; lastLine: number } {
  const written = lines.filter((line) => line.written.trim() !== '');
  const [firstLine, lastLine] = [written[0]?.number, written.at(-1)?.number];
  if (firstLine === undefined || lastLine === undefined) {
    throw new ListingError('no listing found: nothing in the text looks like a move script');
  }
  return { firstLine, lastLine };
}

/** Every line stays at its own number. */
function sourceOf(lines: readonly Line[], show: (line: Line) => string): string {
  return '\n'.repeat((lines[0]?.number ?? 1) - 1) + lines.map(show).join('\n');
}

function parses(source: string): boolean {
  return faultOf(() => parse(source)) === undefined;
}

function refuseIfFaulty(source: string, lines: readonly Line[]): void {
  const fault = faultOf(() => compile(source));
  if (!fault) return;
  const place = `line ${fault.line}, column ${fault.column}`;
  throw new ListingError(`${place}: ${causeOf(fault, lines)}`, fault);
}

/** The compiler names the first word that it cannot take, which may be only a symptom. */
function causeOf({ line, reason }: CompileError, lines: readonly Line[]): string {
  if (hasLineNumbers(lines, line)) return 'the lines start with printed line numbers: remove them';
  const prose = reason.startsWith('unexpected') && proseAround(lines, line);
  if (!prose) return reason;
  return (
    `prose parts the script that ends on line ${prose.above} from the one that starts on ` +
    `line ${prose.below}. Delete the one that is not meant, or the prose if they are one script`
  );
}

function faultOf(attempt: () => unknown): CompileError | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}

function repairsOf({ number, repairs }: Line): Remark[] {
  return [...repairs].map((message) => ({ line: number, message }));
}
