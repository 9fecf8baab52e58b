// [mainFrame1]
for (i = 1; i <= 7; i++) {
  var at = { _x: 20 * i, _y: 40 };
  attachMovie("cell", "dian" + i, i, at);
}

// [placeStone]
// On the button inside each cell.
var at = { _x: _x, _y: _y };
_root.attachMovie("piece", "stone" + _x, _x, at);
_visible = false;
