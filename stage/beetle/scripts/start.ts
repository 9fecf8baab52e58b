import type { Clip } from '../../../src/timeline/clip';

export function start(_root: Clip): void {
  _root.gotoAndStop('play');
}
