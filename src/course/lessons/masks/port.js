/* global setMask */
export function boardRelease(clip) {
  const lamp = clip.clip('lamp');
  setMask(clip.clip('stones'), lamp);
  lamp._x += 20;
}
