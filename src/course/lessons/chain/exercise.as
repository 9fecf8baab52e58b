// [mainFrame1]
_global.stride = 20;
function hop() {
  this._x += stride;
}
gui.onRelease = hop;
stone1.onRelease = hop;
gui.fuel = 3;

// [boardRelease]
with (gui) {
  fuel--;
  stride += 20;
}

// [roll]
// On stone2, and so on its timeline.
_x += stride;
