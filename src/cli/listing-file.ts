import { readMoveListing } from '../game/compare/beetle-swf';
import { summarizeListing } from '../game/compare/report';
import { type Listing, ListingError, MAX_LISTING_MEGABYTES, decodeListing } from '../game/listing';
import { InputError } from './input-error';
import { nameOfInput, readBytes } from './read-file';
import { print } from './terminal';

/** Reads `--listing`, prints what was mended in it, and gives its ActionScript. */
export async function loadListing(file: string): Promise<string> {
  const listing = await readListingFile(file);
  print(`Listing: ${summarizeListing(listing)}`);
  for (const { line, message } of listing.repairs) print(`  line ${line}: ${message}`);
  for (const { line, message } of listing.notices) print(`Notice, line ${line}: ${message}`);
  return listing.source;
}

async function readListingFile(file: string): Promise<Listing> {
  const bytes = await readBytes(file, MAX_LISTING_MEGABYTES);
  try {
    return readMoveListing(decodeListing(bytes));
  } catch (error) {
    if (!(error instanceof ListingError)) throw error;
    throw new InputError(`${nameOfInput(file)}: ${error.message}`);
  }
}
