// [mainFrame1]
for (i = 1; i <= 7; i++) {
  var place = { _x: 20 * i, _y: 40 };
  attachMovie("cell", "dian" + i, i, place);
}

// [placeStone]
// On the button inside each cell.
var place = { _x: _x, _y: _y };
_root.attachMovie(
  "piece", "stone" + _x, _x, place);
_visible = false;
