export function mainFrame3() {
  this.stop();
  // Makes the panel place its children now.
  this.panel.gotoAndStop(0);
  // Flash's frame 3: one stone left.
  this.panel.tray.gotoAndStop(2);
}
