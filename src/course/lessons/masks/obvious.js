export function boardRelease() {
  this.stones.mask = this.lamp;
  this.lamp.x += 20;
}
