// [boardRelease]
turn.gotoAndPlay("move");
trace("the goto returned");
dx = 20;

// [turnFrame5]
trace("frame 5 runs");
if (_root.dx) _root.gui._x += _root.dx;
