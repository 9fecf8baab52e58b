export function mainFrame1(clip) {
  for (let i = 1; i <= 7; i++) {
    const place = { _x: 20 * i, _y: 40 };
    clip.attachMovie('cell', 'dian' + i, i, place);
  }
}

// On the button inside each cell.
export function placeStone(clip) {
  const { _x, _y, _root } = clip;
  const name = 'stone' + _x;
  _root.attachMovie('piece', name, _x, { _x, _y });
  clip._visible = false;
}
