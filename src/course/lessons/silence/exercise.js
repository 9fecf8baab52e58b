export function mainFrame1({ vars }) {
  vars.column = 1;
}

export function boardRelease(clip) {
  const { vars } = clip;
  clip.clip('gui')._x += 20;
  vars.Column++;
  clip.clip('stone' + vars.column)._visible = false;
  vars.moves++;
}
