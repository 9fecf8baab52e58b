// The beetle's turn: frame 5 of "beetles move".
// A reconstruction, with the original's order, its names and both of its quirks.

// There is no edge check: off the board the table reads undefined, which is not a stone.
function stoneAt(dx, dy) {
  return _root.table[_root.yyy + dy][_root.xxx + dx] == 1;
}

if (_root.playnow == "computer") {
  // The four directions: 1 up, 2 down, 3 left, 4 right.
  dongArray = [1, 2, 3, 4];
  long = dongArray.length;

  // A blocked direction becomes 0.
  if (stoneAt(0, -1)) dongArray[0] = 0;
  if (stoneAt(0, 1)) dongArray[1] = 0;
  if (stoneAt(-1, 0)) dongArray[2] = 0;
  if (stoneAt(1, 0)) dongArray[3] = 0;

  // Three passes splice out a 0 each. A trapped beetle keeps the fourth.
  for (var pass = 0; pass < 3; pass++) {
    if (dropped(0)) long--;
  }

  // The dead ends go, while another way is left.
  // The capital in Long is the original's slip: harmless until SWF 7.
  if (stoneAt(0, -2) && stoneAt(-1, -1) && stoneAt(1, -1) && long > 1 && dropped(1)) long--;
  if (stoneAt(0, 2) && stoneAt(-1, 1) && stoneAt(1, 1) && long > 1 && dropped(2)) long--;
  if (stoneAt(-2, 0) && stoneAt(-1, -1) && stoneAt(-1, 1) && long > 1 && dropped(3)) Long--;
  if (stoneAt(2, 0) && stoneAt(1, -1) && stoneAt(1, 1) && long > 1 && dropped(4)) long--;

  // The roll.
  suiji = random(long);
  dong = dongArray[suiji];
  if (dong == 1) walk(0, -1);
  if (dong == 2) walk(0, 1);
  if (dong == 3) walk(-1, 0);
  if (dong == 4) walk(1, 0);

  // The test for a win: a stone on every side of where it now stands.
  win = 0;
  if (stoneAt(0, -1) && stoneAt(0, 1) && stoneAt(-1, 0) && stoneAt(1, 0)) win = 1;

  // Off the board, ti names no button, or one on the far side.
  _root["dian" + _root.ti]._visible = true;
  _root.ti = _root.yyy * 15 + _root.xxx;
  _root["dian" + _root.ti]._visible = false;
  _root.playnow = "player";

  if (win == 1) finish(3, _root.winsound);
  else if (_root.step == 9) finish(2, _root.losesound);
}

function dropped(value) {
  for (var at in dongArray) {
    if (dongArray[at] == value) {
      dongArray.splice(at, 1);
      return true;
    }
  }
  return false;
}

function walk(dx, dy) {
  _root.xxx += dx;
  _root.yyy += dy;
  _root.gui._x += dx * 20;
  _root.gui._y += dy * 20;
}

function finish(frame, sound) {
  _root.jieguo.gotoAndPlay(frame);
  sound.start();
  for (var index = 0; index < 225; index++) {
    removeMovieClip(_root["dian" + index]);
  }
}
