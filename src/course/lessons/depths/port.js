export function mainFrame1(clip) {
  clip.vars.step = 0;
}

export function boardRelease(clip) {
  const step = ++clip.vars.step;
  const at = { _x: 40 * step, _y: 40 };
  // The ring marks the latest stone.
  clip.attachMovie('ring', 'ring', 50, at);
  clip.attachMovie('piece', 's' + step, step, at);
}
