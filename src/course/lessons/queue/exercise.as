// [boardRelease]
if (playnow != "computer") {
  turn.gotoAndPlay("move");
  playnow = "computer";
}

// [turnFrame5]
_root.gui._x += 20;
_root.playnow = "player";
