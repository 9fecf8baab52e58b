// [boardRelease]
gui._x += 20;

// [buttonRelease]
// Leave the frame and come back.
gotoAndPlay("empty");
