export function mainFrame1() {
  this.table = [[0], [0], [0]];
  this.row = 1;
  this.long = 4;
}

export function boardRelease() {
  // Step up, unless a stone is there.
  if (this.table[this.row - 1][0] !== 1) {
    this.row--;
    this.gui.y -= 20;
    this.Long--;
  }
}
