import { SOUNDS } from '../../../assets/sounds';
import { actionScript } from '../../../stage/beetle/actionscript';
import { beetleStage } from '../../../stage/beetle/stage';
import type { SwfVersion } from '../../rules/move';
import { type Listing, readListing } from '../listing';
import { type PublishOptions, publish } from '../../workshop/publisher/publish';

/** The names and strings by which a move script reaches the rest of the game. */
const VOCABULARY = `computer player dian dong dongArray gui jieguo long losesound playnow step
  table ti win winsound xxx yyy`.split(/\s+/);

/** Which ActionScript, in which SWF version. */
export interface Original {
  readonly swf: SwfVersion;
  /** A listing's source, in place of our reconstruction of the move. */
  readonly moveScript?: string;
}

/** Finds and mends the move script in a text, or throws a ListingError. */
export function readMoveListing(text: string): Listing {
  return readListing(text, VOCABULARY);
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
