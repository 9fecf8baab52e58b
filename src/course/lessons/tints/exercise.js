/* global createjs */
const { ColorFilter } = createjs;

export function mainFrame1() {
  const { tray } = this;
  tray.filters = [new ColorFilter(25, 50, 100, 100, 0, 0, 200)];
  // Its bounds, and the 4 pixels that each unit takes here.
  tray.cache(-35, -13, 70, 26, 4);
}

export function boardRelease() {
  const { tray } = this;
  tray.gotoAndStop(tray.currentFrame + 1);
  if (tray.currentFrame === 2) {
    tray.filters.push(new ColorFilter(1, 1, 1, 1, 204));
  }
}
