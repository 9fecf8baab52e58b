/* global Color */
export function boardRelease(clip) {
  const stone = clip.clip('stone1');
  new Color(stone).setRGB(0xcc0000);
}
