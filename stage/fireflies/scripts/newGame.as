score = 0;
oil = 100;
chime = new Sound(this);
chime.attachSound("chime");
thud = new Sound(this);
thud.attachSound("thud");

for (var i = 0; i < 9; i++) {
  beach.attachMovie("stone", "stone" + i, i);
  beach["stone" + i]._x = 25 + 80 * (i % 3) + random(30);
  beach["stone" + i]._y = 38 + 44 * Math.floor(i / 3) + random(16);
}
for (var i = 1; i <= 3; i++) {
  attachMovie("firefly", "firefly" + i, i);
}

function touchesBeetle(thing) {
  var dx = thing._x - beetle._x;
  var dy = thing._y - beetle._y;
  return dx * dx + dy * dy < 14 * 14;
}

beetle.onEnterFrame = function () {
  var dx = Key.isDown(Key.RIGHT) - Key.isDown(Key.LEFT);
  var dy = Key.isDown(Key.DOWN) - Key.isDown(Key.UP);
  this._x = Math.max(10, Math.min(this._x + 4 * dx, 230));
  this._y = Math.max(30, Math.min(this._y + 4 * dy, 150));
  this._rotation = 15 * dx;
  oil -= 1;

  gauge._xscale = Math.max(oil, 0);
  light._x = this._x;
  light._y = this._y;
  light._xscale = 30 + 0.7 * oil;
  light._yscale = light._xscale;
  if (oil <= 0) {
    gotoAndStop("end");
  }
};
