/* global root */
export function boardRelease() {
  if (this.playnow !== 'computer') {
    this.turn.gotoAndPlay('move');
    this.playnow = 'computer';
  }
}

export function turnFrame5() {
  root.gui.x += 20;
  root.playnow = 'player';
}
