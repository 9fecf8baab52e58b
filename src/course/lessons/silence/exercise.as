// [mainFrame1]
column = 1;

// [boardRelease]
// Step right, and eat any stone there.
gui._x += 20;
Column++;
_root["stone" + column]._visible = false;
moves++;
