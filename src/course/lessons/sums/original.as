// [boardRelease]
// Nothing has set speed or path.
if (speed < 40) speed += 20;
gui._x += speed;
path += "R";
