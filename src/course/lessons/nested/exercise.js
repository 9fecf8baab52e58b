export function boardRelease() {
  this.gui.x += 20;
}

export function buttonRelease() {
  this.gotoAndStop('play');
}
