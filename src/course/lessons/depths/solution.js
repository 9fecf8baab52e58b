/* global lib, root */
function attachMovie(symbol, name, depth, at) {
  const clip = new lib[symbol]();
  clip.set({ name, depth, ...at });
  const old = root.children.find((child) => child.depth === depth);
  if (old) root.removeChild(old);
  root.addChild(clip);
  // The timeline's own children have no depth.
  const depthOf = (child) => child.depth ?? -1;
  root.sortChildren((a, b) => depthOf(a) - depthOf(b));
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
