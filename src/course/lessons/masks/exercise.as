// [mainFrame1]
// The cave is on B1. The lamp, on the main
// timeline, is a circle of radius 10.
cave.stones.setMask(lamp);

// [boardRelease]
lamp._x += 30;
lamp._xscale += 100;
