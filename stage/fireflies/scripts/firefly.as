function flyOff() {
  _x = 20 + random(200);
  homeY = 40 + random(100);
  _y = homeY;
  age = 0;
}
flyOff();

onEnterFrame = function () {
  age++;
  _y = homeY + Math.round(4 * Math.sin(age / 3));
  if (_root.touchesBeetle(this)) {
    // Flash 6 ignores letter case. The capstone's second fault leans on this slip.
    _root.Score++;
    _root.oil = Math.min(_root.oil + Math.max(21 - _root.score, 8), 100);
    _root.chime.start();
    flyOff();
  }
};
