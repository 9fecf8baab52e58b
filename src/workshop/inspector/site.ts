import type { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';

/** A symbol or the main timeline, perhaps one of its frames, and perhaps an instance placed there. */
export interface Site {
  readonly symbol: string;
  readonly frame?: number;
  readonly instance?: string;
}

/** As the import's report speaks of it: by the name that it was placed with, or else its symbol's. */
export function placedName({ placement, symbol }: Instance): string {
  return placement.name || symbol.name;
}

/** The instance that a site names, in a clip that is on the site's frame. */
export function instanceAt(clip: Clip, { frame, instance }: Site): Instance | undefined {
  return clip.children.find(
    (child) => child.span?.first === frame && placedName(child) === instance,
  );
}
