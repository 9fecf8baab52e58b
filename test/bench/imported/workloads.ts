// ActionScript that stands for the work of real scripts. Each gives a number, for the players to agree on.

export const PRELUDE = `
function Vector(x, y) { this.x = x; this.y = y; }
Vector.prototype.dot = function (other) { return this.x * other.x + this.y * other.y; };
Vector.prototype.plus = function (other) { return new Vector(this.x + other.x, this.y + other.y); };
Vector.prototype.scale = function (factor) { this.x *= factor; this.y *= factor; };
for (i = 0; i < 50; i++) this.createEmptyMovieClip("dot" + i, i);`;

export const WORKLOADS = {
  arithmetic: `
    var x = 0.5, speed = 0, total = 0;
    for (var i = 0; i < 12000; i++) {
      speed += (Math.sin(i / 100) - x) * 0.01;
      x += speed / 2;
      total = (total + Math.floor(Math.abs(x) * 100) + (i & 7)) % 65521;
    }
    return total;`,
  arrays: `
    var list = [], total = 0;
    for (var i = 0; i < 200; i++) list.push((i * 7919) % 1009);
    for (var i = 1; i < list.length; i++) {
      var item = list[i];
      for (var j = i; j > 0 && list[j - 1] > item; j--) list[j] = list[j - 1];
      list[j] = item;
    }
    var grid = new Array();
    for (var y = 0; y < 50; y++) {
      grid[y] = new Array();
      for (var x = 0; x < 50; x++) grid[y][x] = list[x + y];
    }
    while (grid.length > 0) total += grid.pop().slice(10, 20).join("").length;
    return total;`,
  'method calls': `
    var place = new Vector(0, 0), step = new Vector(1, 2), total = 0;
    for (var i = 0; i < 3000; i++) {
      place = place.plus(step);
      place.scale(0.5);
      total += place.dot(step);
    }
    return Math.round(total);`,
  'clip properties': `
    var total = 0;
    for (var i = 0; i < 3000; i++) {
      var dot = _root["dot" + (i % 50)];
      dot._x = (dot._x + 3) % 500;
      dot._y = i % 400;
      dot._rotation = i % 90;
      dot._alpha = 50;
      if (dot._visible) total += dot._x + dot._y;
    }
    return total;`,
};

/** Every frame attaches a clip with a handler, a child and a variable, and removes an older one. */
export const CHURN = `
var count = 0;
onEnterFrame = function () {
  count++;
  _root["spark" + (count - 5)].removeMovieClip();
  var spark = attachMovie("spark", "spark" + count, count, { _x: count % 100, trail: [count] });
  spark.onEnterFrame = function () { this._y += 5; };
};`;
