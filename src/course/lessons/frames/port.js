export function boardRelease(clip) {
  // The player gives up: show "failure".
  clip.clip('jieguo').gotoAndStop(2);
}
