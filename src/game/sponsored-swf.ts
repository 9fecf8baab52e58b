import { sponsoredScripts, sponsoredStage } from '../../stage/fireflies/sponsored';
import { firefliesSwf } from './fireflies-swf';

/** The game of docs/taking-over.md. */
export function sponsoredSwf(): Uint8Array<ArrayBuffer> {
  return firefliesSwf(sponsoredScripts, sponsoredStage, 8);
}
