// A hidden button was clicked. Its script runs as the clip that holds it.
if (_root.playnow == "player") {
  _root.table[row][column] = 1;

  var stone = _root.tray["stone" + _root.step];
  stone._x = this._x;
  stone._y = this._y;
  stone.gotoAndPlay("drop");
  _root.step++;

  _root.playnow = "computer";
  // A bare play() would be lost if the click came on frame 5, and the game would hang.
  _root.mover.gotoAndPlay(2);
  // Last, because a script ends when its own clip is removed.
  this.removeMovieClip();
}
