export function boardRelease() {
  if (this.speed < 40) this.speed += 20;
  this.gui.x += this.speed;
  this.path += 'R';
}
