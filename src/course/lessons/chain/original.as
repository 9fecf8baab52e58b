// [mainFrame1]
gui.fuel = 3;
moves = 0;

// [boardRelease]
with (gui) {
  _x += 20;
  fuel--;
  moves++;
}
