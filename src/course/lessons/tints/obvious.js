/* global createjs */
const { ColorFilter } = createjs;

export function boardRelease() {
  // Times 0, 0, 0, 1; plus 204 red.
  const red = [0, 0, 0, 1, 204];
  const tint = new ColorFilter(...red);
  this.stone1.filters = [tint];
}
