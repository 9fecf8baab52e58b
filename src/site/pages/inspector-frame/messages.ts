// What passes between the Migrate page and the inspector in the port's frame.
import type { Rectangle } from '../../../runtime/player/rectangle';
import type { ScriptPlace } from '../../../workshop/inspector/actions-panel';

export interface Listing extends ScriptPlace {
  readonly actionScript: string;
  readonly typeScript: string;
}

export type Target = { readonly symbol: string } | { readonly script: string };

export type ToFrame =
  /** Sent first, once the movie is loaded. */
  | { readonly kind: 'start'; readonly listings: readonly Listing[] }
  | { readonly kind: 'place'; readonly stage: Omit<Rectangle, 'y'> }
  | { readonly kind: 'inspect'; readonly isOpen: boolean }
  | { readonly kind: 'paused'; readonly paused: boolean }
  /** The answer to `pause`, once no tick is on its way. */
  | { readonly kind: 'settled' }
  | { readonly kind: 'show'; readonly target: Target };

/** What the page must know of the movie's pointer, to stand in for it. */
export interface PointerWishes {
  readonly wantsHandCursor: boolean;
  readonly takesPress?: boolean;
  readonly cursor?: string;
}

export type FromFrame =
  | { readonly kind: 'size'; readonly height: number }
  | { readonly kind: 'pointer'; readonly wishes: PointerWishes }
  /** The codes of all the keys that scripts have asked about. */
  | { readonly kind: 'keys'; readonly codes: readonly number[] }
  | { readonly kind: 'sound'; readonly name: string }
  | { readonly kind: 'scrub'; readonly isScrubbing: boolean }
  | { readonly kind: 'pause'; readonly paused: boolean }
  | { readonly kind: 'step' };
