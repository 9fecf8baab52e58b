// [mainFrame1]
step = 0;
gui.onRelease = function () {
  this._x += 20;
  step++;
};
