/* global createjs */
export function boardRelease() {
  // Times 0, 0, 0, 1, and plus 204 red.
  this.stone1.filters = [
    new createjs.ColorFilter(0, 0, 0, 1, 204),
  ];
}
