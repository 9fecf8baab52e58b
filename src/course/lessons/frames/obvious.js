export function boardRelease() {
  // The player gives up: show "failure".
  this.jieguo.gotoAndStop(2);
}
