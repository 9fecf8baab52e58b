// [mainFrame1]
step = 0;

// [placeStone]
// On the button inside each cell's clip.
if (!used) {
  used = true;
  var n = ++_root.step;
  var at = { _x: _x, _y: _y };
  _parent.attachMovie("piece", "stone" + n, n, at);
}
