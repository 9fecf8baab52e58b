import type { Clip } from '../../../src/runtime/timeline/clip';

export function stop(clip: Clip): void {
  clip.stop();
}
