export function mainFrame1() {
  this.gui.fuel = 3;
  this.moves = 0;
}

export function boardRelease() {
  // A module cannot use `with`.
  const { gui } = this;
  gui.x += 20;
  gui.fuel--;
  gui.moves++;
}
