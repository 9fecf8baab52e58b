export function boardRelease() {
  this.tray.gotoAndStop(this.tray.currentFrame + 1);
  if (this.tray.currentFrame === 3) {
    this.jieguo.gotoAndStop(1);
  }
}
