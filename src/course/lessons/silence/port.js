export function mainFrame1({ vars }) {
  vars.table = [[0], [0], [0]];
  vars.row = 1;
  vars.long = 4;
}

export function boardRelease(clip) {
  const { vars } = clip;
  // Step up, unless a stone is there.
  if (vars.table[vars.row - 1]?.[0] !== 1) {
    vars.row--;
    clip.clip('gui')._y -= 20;
    vars.long--;
  }
}
