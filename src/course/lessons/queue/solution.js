/* global root */
export function boardRelease() {
  if (this.playnow !== 'computer') {
    this.playnow = 'computer';
    // Last, because it runs turnFrame5 at once.
    this.turn.gotoAndPlay('move');
  }
}

export function turnFrame5() {
  root.gui.x += 20;
  root.playnow = 'player';
}
