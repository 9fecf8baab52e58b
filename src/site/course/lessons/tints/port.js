/* global Color */
export function boardRelease(clip) {
  const paint = new Color(clip.clip('stone1'));
  paint.setRGB(0xcc0000);
}
