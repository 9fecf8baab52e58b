/* global lib */
export function mainFrame1() {
  this.step = 0;
}

export function boardRelease() {
  const step = ++this.step;
  const at = { x: 40 * step, y: 40 };
  // The ring marks the latest stone.
  const ring = new lib.ring().set(at);
  this.addChild(ring).name = 'ring';
  const stone = new lib.piece().set(at);
  this.addChild(stone).name = 's' + step;
}
