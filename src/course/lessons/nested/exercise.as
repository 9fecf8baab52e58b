// [boardRelease]
gui._x += 20;

// [buttonRelease]
gotoAndStop("play");
