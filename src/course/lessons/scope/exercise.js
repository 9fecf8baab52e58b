let used = false;

export function mainFrame1(clip) {
  clip.vars.step = 0;
}

export function placeStone(clip) {
  if (used) return;
  used = true;
  const n = ++clip.vars.step;
  const at = { _x: clip._x, _y: clip._y };
  clip._parent.attachMovie('piece', 'stone' + n, n, at);
}
