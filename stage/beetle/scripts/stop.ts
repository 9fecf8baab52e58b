import type { Clip } from '../../../src/timeline/clip';

export function stop(clip: Clip): void {
  clip.stop();
}
