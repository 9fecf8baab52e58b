export function mainFrame1(clip) {
  clip.clip('gui').vars.fuel = 3;
  clip.vars.moves = 0;
}

export function boardRelease(clip) {
  const gui = clip.clip('gui');
  gui._x += 20;
  gui.vars.fuel--;
  // The beetle has no `moves`.
  clip.vars.moves++;
}
