// [mainFrame1]
table = [[0], [0], [0]];
row = 1;
long = 4;

// [boardRelease]
// Step up, unless a stone is there.
if (table[row - 1][0] != 1) {
  row--;
  gui._y -= 20;
  Long--;
}
