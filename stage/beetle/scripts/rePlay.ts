import type { Clip } from '../../../src/runtime/timeline/clip';

export function rePlay(_root: Clip): void {
  // Leaving the frame removes its clips, and coming back makes new ones.
  _root.gotoAndStop('intro');
  _root.gotoAndStop('play');
}
