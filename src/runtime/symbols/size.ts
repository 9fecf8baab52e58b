import type { Point } from './art';

/**
 * What assigning `_width` does to `_xscale` and `_yscale`; with the axes traded, `_height`.
 * For an upright clip it only scales one axis. For a turned one Flash changes both, and misses the
 * size that was asked for. Nobody knows why: this is the fit that the Ruffle project found.
 */
export function scalesForSize(
  wanted: number,
  [width, height]: Point,
  [xscale, yscale]: Point,
  degrees: number,
): Point {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [turnedWidth, turnedHeight] = [width * cos + height * sin, height * cos + width * sin];
  const along = (100 * wanted) / turnedWidth;
  const across = (xscale * width * sin + yscale * height * cos) / turnedHeight;
  // With no extent on either axis, Flash gives up and flattens the clip.
  return width > 0 && turnedHeight > 0 ? [along || 0, across] : [0, turnedHeight ? across : 0];
}
