/* global root, trace */
export function boardRelease() {
  this.turn.gotoAndPlay('move');
  trace('the goto returned');
  this.dx = 20;
}

export function turnFrame5() {
  trace('frame 5 runs');
  if (root.dx) root.gui.x += root.dx;
}
