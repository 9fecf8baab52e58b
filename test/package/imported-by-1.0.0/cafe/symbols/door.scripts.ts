import { type MovieClip, timeline } from 'nine-stones/actionscript';

/** 'door', frame 1 */
export function doorFrame1(clip: MovieClip): void {
  timeline(clip).stop();
}
