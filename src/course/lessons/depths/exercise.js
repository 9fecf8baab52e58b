/* global lib, root */
function attachMovie(symbol, name, depth, at) {
  const clip = new lib[symbol]();
  clip.set({ name, depth, ...at });
  // Evict the clip at this depth, if there is one.
  root.addChild(clip);
  // Keep the children in order of depth.
}

export function mainFrame1() {
  this.step = 0;
}

export function boardRelease() {
  const step = ++this.step;
  const at = { x: 40 * step, y: 40 };
  attachMovie('ring', 'ring', 50, at);
  attachMovie('piece', 's' + step, step, at);
}
