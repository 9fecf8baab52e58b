export function boardRelease() {
  this.tray.gotoAndStop(this.tray.currentFrame + 1);
  if (this.tray.currentFrame === 4) {
    this.jieguo.gotoAndStop(2);
  }
}
