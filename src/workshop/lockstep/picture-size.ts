/** The largest stage that Flash's editor allows. A SWF can state one far past any browser's canvas. */
const MOST_PIXELS_A_SIDE = 8192;

export function checkPictureSize(width: number, height: number): void {
  if (Math.max(width, height) <= MOST_PIXELS_A_SIDE) return;
  throw new Error(
    `The stage is ${width} × ${height} pixels, and a picture of it can be at most ${MOST_PIXELS_A_SIDE} on a side`,
  );
}
