import type { Clip } from '../../../src/runtime/timeline/clip';

export function start(_root: Clip): void {
  _root.gotoAndStop('play');
}
