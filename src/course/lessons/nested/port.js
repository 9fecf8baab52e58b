export function boardRelease(clip) {
  clip.clip('gui')._x += 20;
}

export function buttonRelease(clip) {
  // Leave the frame and come back.
  clip.gotoAndPlay('empty');
}
