import { SOUNDS } from '../../../assets/sounds';
import { actionScript } from '../../../stage/beetle/actionscript';
import { beetleStage } from '../../../stage/beetle/stage';
import type { SwfVersion } from '../../rules/move';
import { type Listing, readListing } from '../listing';
import { type PublishOptions, publish } from '../../workshop/publisher/publish';

/** The names and strings by which a move script reaches the rest of the game. */
const VOCABULARY = `computer player dian dong dongArray gui jieguo long losesound playnow step
  table ti win winsound xxx yyy`.split(/\s+/);

/** What every move script does: it lists the ways out, and draws. */
const LISTS_WAYS = /\bdongArray\s*=[^=]/;
const DRAWS = /\brandom\s*\(/;

/** Our reconstruction, however it is spaced. */
const OUR_SCRIPT = new RegExp(
  actionScript.beetleMove
    .trim()
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replace(/\s+/g, '\\s+'),
  'g',
);

/** Which ActionScript, in which SWF version. */
export interface Original {
  readonly swf: SwfVersion;
  /** A listing's source, in place of our reconstruction of the move. */
  readonly moveScript?: string;
}

/** Finds and mends the move script in a text, or throws a ListingError. */
export function readMoveListing(text: string): Listing {
  const listing = readWithoutOurs(text);
  const [, second] = listing.source.matchAll(new RegExp(LISTS_WAYS, 'g'));
  if (!second || listing.source.split(DRAWS).length <= 2) return listing;
  const line = lineAfter(listing.source.slice(0, second.index));
  const message = 'this looks like a second move script: both run, the earlier one first';
  return { ...listing, notices: [{ line, message }, ...listing.notices] };
}

/** A script is often pasted beside the one that the editor starts with, which would hide it. */
function readWithoutOurs(text: string): Listing {
  const start = text.search(OUR_SCRIPT);
  const rest = text.replace(OUR_SCRIPT, (ours) => ours.replace(/.+/g, ''));
  if (start < 0 || !LISTS_WAYS.test(rest) || !DRAWS.test(rest)) {
    return readListing(text, VOCABULARY);
  }
  const listing = readListing(rest, VOCABULARY);
  const notice = {
    line: lineAfter(text.slice(0, start)),
    message: 'our reconstruction is left out: the text has a move script of its own',
  };
  return { ...listing, notices: [notice, ...listing.notices] };
}

function lineAfter(text: string): number {
  return text.split(/\r\n?|\n/).length;
}

/** The game as a SWF that any Flash player can play. */
export function beetleSwf(original: Original): Uint8Array<ArrayBuffer> {
  return publish(beetleStage, publishOptions(original));
}

export function publishOptions({ swf, moveScript }: Original): PublishOptions {
  return {
    version: swf,
    scripts: { ...actionScript, beetleMove: moveScript ?? actionScript.beetleMove },
    sounds: { winsound: SOUNDS.winsound(), losesound: SOUNDS.losesound() },
  };
}
