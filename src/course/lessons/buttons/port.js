export function mainFrame1(clip) {
  for (let i = 1; i <= 7; i++) {
    const at = { _x: 20 * i, _y: 40 };
    clip.attachMovie('cell', 'dian' + i, i, at);
  }
}

// On the button inside each cell.
export function placeStone(clip) {
  const { _x, _y, _root } = clip;
  const name = 'stone' + _x;
  const at = { _x, _y };
  _root.attachMovie('piece', name, _x, at);
  clip._visible = false;
}
