export function mainFrame1({ vars }) {
  vars.column = 1;
}

export function boardRelease(clip) {
  const { vars } = clip;
  clip.clip('gui')._x += 20;
  vars.column++;
  const stone = clip.clip('stone' + vars.column);
  if (stone) stone._visible = false;
  vars.moves = (vars.moves ?? 0) + 1;
}
