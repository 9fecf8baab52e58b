// [boardRelease]
// The player gives up: show "failure".
jieguo.gotoAndStop(2);
