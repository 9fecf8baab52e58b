export function boardRelease() {
  this.gui.x += 20;
}

export function buttonRelease() {
  // Leave the frame and come back.
  this.gotoAndPlay('empty');
}
