onEnterFrame = function () {
  if (_root.touchesBeetle(this)) {
    _root.beetle._x += _root.beetle._x - _x;
    _root.beetle._y += _root.beetle._y - _y;
    _root.oil -= 15;
    _root.thud.start();
    _root.attachMovie("ouch", "ouch", 10);
    _root.ouch._x = _x;
    _root.ouch._y = _y;
  }
};
