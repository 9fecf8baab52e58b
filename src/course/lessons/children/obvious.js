export function mainFrame3() {
  this.stop();
  this.panel.jieguo.gotoAndStop('success');
}
