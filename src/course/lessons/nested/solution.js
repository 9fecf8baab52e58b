export function boardRelease() {
  this.gui.x += 20;
}

export function buttonRelease() {
  this.gotoAndStop('play');
  // What Flash's new instance starts with.
  this.gui.x = 40;
  this.gui.gotoAndPlay(0);
}
