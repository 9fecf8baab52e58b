// [mainFrame1]
step = 0;

// [boardRelease]
step++;
var at = { _x: 40 * step, _y: 40 };
// The ring marks the latest stone.
attachMovie("ring", "ring", 50, at);
attachMovie("piece", "s" + step, step, at);
