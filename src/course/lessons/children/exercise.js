export function mainFrame3() {
  this.stop();
  // Flash's frame 3: one stone left.
  this.panel.tray.gotoAndStop(2);
}
