table = [];
for (var row = 0; row < 15; row++) {
  table[row] = [];
  for (var column = 0; column < 15; column++) {
    table[row][column] = 0;
    // Each button takes the depth of the last game's, which removes that one.
    var index = row * 15 + column;
    var start = { _x: 230 + column * 20, _y: 40 + row * 20, column: column, row: row };
    _root.attachMovie("hide button MC", "dian" + index, index, start);
  }
}

xxx = 7;
yyy = 7;
ti = yyy * 15 + xxx;
_root["dian" + ti]._visible = 0;
step = 0;
playnow = "player";

winsound = new Sound();
winsound.attachSound("winsound");
losesound = new Sound();
losesound.attachSound("losesound");
