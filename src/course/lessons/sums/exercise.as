// [mainFrame1]
// What each column's stone is worth.
worth = { c3: 5, c4: 0, c6: 10 };

// [boardRelease]
gui._x += 20;
var here = worth["c" + gui._x / 20];
score += here;
trail += "[" + here + "]";
if (here < 1) misses++;
