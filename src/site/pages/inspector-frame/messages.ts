// What passes between the Migrate page and the inspector in the port's frame.
import type { Rectangle } from '../../../runtime/player/rectangle';
import type { Listing } from '../../../workshop/inspector/listings';
import type { Site } from '../../../workshop/inspector/site';

export type Target = Site | { readonly script: string };

/** An instance that lies under a box on the stage. */
export interface Underlying {
  readonly path: string;
  readonly symbol: string;
  /** Where it is placed: in which symbol, on which frame and under which name. */
  readonly site: Site;
}

export type ToFrame =
  /** Sent first, once the movie is loaded. */
  | { readonly kind: 'start'; readonly listings: readonly Listing[] }
  | { readonly kind: 'place'; readonly stage: Omit<Rectangle, 'y'> }
  | { readonly kind: 'inspect'; readonly isOpen: boolean }
  | { readonly kind: 'paused'; readonly paused: boolean }
  /** The answer to `pause`, once no tick is on its way. */
  | { readonly kind: 'settled' }
  /** With no target, the inspector as it is. */
  | { readonly kind: 'show'; readonly target?: Target };

/** What the page must know of the movie's pointer, to stand in for it. */
export interface PointerWishes {
  readonly wantsHandCursor: boolean;
  readonly takesPress?: boolean;
  readonly cursor?: string;
}

export type FromFrame =
  | { readonly kind: 'size'; readonly height: number }
  /** A stretch of the frame that is to be scrolled into view. */
  | { readonly kind: 'reveal'; readonly top: number; readonly bottom: number }
  | { readonly kind: 'drag'; readonly type: string; readonly files: readonly File[] }
  /** Resume was clicked, and the keys are the movie's again. */
  | { readonly kind: 'resumed' }
  | { readonly kind: 'pointer'; readonly wishes: PointerWishes }
  /** The codes of all the keys that scripts have asked about. */
  | { readonly kind: 'keys'; readonly codes: readonly number[] }
  | { readonly kind: 'sound'; readonly name: string }
  | { readonly kind: 'scrub'; readonly isScrubbing: boolean }
  | { readonly kind: 'pause'; readonly paused: boolean }
  | { readonly kind: 'step' };
