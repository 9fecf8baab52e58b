/* global createjs */
const { ColorFilter } = createjs;

export function mainFrame1() {
  const { tray } = this;
  tray.filters = [new ColorFilter(0.25, 0.5, 1, 1, 0, 0, 200)];
  // Its bounds, and the 4 pixels that each unit takes here.
  tray.cache(-35, -13, 70, 26, 4);
}

export function boardRelease() {
  const { tray } = this;
  tray.gotoAndStop(tray.currentFrame + 1);
  if (tray.currentFrame === 2) {
    tray.filters = [new ColorFilter(0, 0, 0, 1, 204)];
  }
  tray.updateCache();
}
