// mainInit: 'main', #initclip
if (!_global.Payer) {
  _global.Payer = function () {};
}
if (!_global.Customer) {
  _global.Customer = r1 = function (name) {
    this.name = name;
    this.orders = [];
  };
  prototype = r1.prototype;
  prototype.order = function (size) {
    this.orders.push({ size: size });
    return this.orders.length;
  };
  prototype.__get__total = function () {
    var sum = 0;
    for (var i = 0; i < this.orders.length; i++) {
      sum += this.orders[i].size;
    }
    return sum;
  };
  prototype.__get__title = function () {
    return this.name;
  };
  prototype.__set__title = function (text) {
    this.name = text;
    return this.__get__title();
  };
  r1.walkIn = function () {
    return new Customer("stranger");
  };
  r1.PATIENCE = 90;
  prototype.addProperty("total", prototype.__get__total, function () {});
  prototype.addProperty("title", prototype.__get__title, prototype.__set__title);
  ASSetPropFlags(Customer.prototype, null, 1);
}
if (!_global.Regular) {
  _global.Regular = r1 = function (name) {
    super(name);
    this.visits = 0;
  };
  extends(_global.Regular, Customer);
  prototype = r1.prototype;
  implements(_global.Payer, _global.Regular);
  prototype.order = function (size) {
    this.visits++;
    return super.order(size * 2);
  };
  ASSetPropFlags(Regular.prototype, null, 1);
}
if (!_global.Coin) {
  _global.Coin = r1 = function () {
    super();
    this.worth = 5;
  };
  extends(_global.Coin, MovieClip);
  prototype = r1.prototype;
  prototype.onEnterFrame = function () {
    this._y += 1;
  };
}
Object.registerClass("coin", Coin);

// mainFrame1: 'main', frame 1
function Shape(sides) {
  this.sides = sides;
}
function Square() {
  this.sides = 4;
}
function drop(from, key) {
  delete from[key];
  return typeof from[key];
}
function sum() {
  var total = 0;
  for (var i = 0; i < arguments.length; i++) {
    total += arguments[i];
  }
  return total;
}
function counter(start) {
  return function () {
    var r1, r0, result;
    r1 = start + 1;
    r0 = "start";
    result = r1;
    set(r0, r1);
    return result;
  };
}
function compare(a, b) {
  return [a < b, a > b, a <= b, a >= b, a == b, a === b, !a, int(a)].join();
}
function twice(f, x) {
  return f(f(x));
}
function shout(text) {
  return text.toUpperCase().split(" ").reverse().join("_") + text.length;
}
function inside(box) {
  var extra = 1;
  with (box) {
    var seen = width + extra;
    width = seen;
  }
  return seen + " " + eval("ex" + "tra");
}
function depth(node) {
  var n = 0;
  while (node) {
    node = node.next;
    n++;
  }
  return n;
}
function send(to, message) {
  return to[message](1) + length(message);
}
function tip(bill) {
  return { each: [bill / 4, bill / 4] };
}
score = 0;
ann = new Regular("Ann");
ann.order(2);
ann.order(3);
ann.__set__title("Dr Ann");
trace(ann.__get__title() + " " + ann.total + " " + ann.visits + " " + Customer.PATIENCE + " " + Customer.walkIn().name);
trace((ann instanceof Customer) + " " + (ann instanceof Payer) + " " + cast(Regular, Customer.walkIn()));
Shape.prototype.describe = function () {
  return this.sides + " sides";
};
extends(Square, Shape);
trace(new Square().describe());
Array.prototype.last = function () {
  return this[this.length - 1];
};
MovieClip.prototype.nudge = function (by) {
  this._y += by;
};
hero.nudge(3);
list = [3, 1, 2];
list.push(10);
list.sort(function (a, b) {
  return a - b;
});
trace(list.join("-") + " " + list.last() + " " + list.slice(1, 3));
prices = { tea: 2, cake: "3", soup: 4 };
delete prices.soup;
var item;
for (item in prices) {
  prices[item] *= 2;
  trace(item + "=" + prices[item]);
}
trace(drop(prices, "tea"));
trace(sum(1, 2, "3") + " " + sum.apply(null, [4, 5]));
next = counter(5);
next();
trace(next());
trace(compare("10", 9) + " " + compare(undefined, null));
trace(twice(Math.sqrt, 81) + " " + twice(undefined, 1));
trace(shout("nine stones"));
with (hero) {
  _alpha = 50;
  trace(_name + " " + _x);
}
trace(inside({ width: 7 }));
with (prices) {
  var spare = 1;
  trace(sum(cake, spare));
  delete spare;
}
tellTarget ("door") {
  gotoAndStop("open");
  knocks = 2;
}
trace(door._currentframe + " " + door.knocks + " " + targetPath(door));
for (n = 0; n < 2; n++) {
  attachMovie("coin", "coin" + n, n);
  set("coin" + n + "._x", 60 + 30 * n);
  trace(eval("coin" + n).worth);
}
_global.level = 3;
trace(level);
try {
  throw "spilt";
} catch (error) {
  trace("caught " + error);
}
switch (list.length) {
  case 3:
    trace("three");
    break;
  case 4:
    trace("four");
  default:
    trace("or more");
}
saved = SharedObject.getLocal("cafe");
saved.data.best = [7, 8];
trace(SharedObject.getLocal("cafe").data.best);
menu = new XML("<menu><dish price='4'>soup</dish></menu>");
trace(menu.firstChild.firstChild.attributes.price);
tune = new Sound(this);
tune.setVolume(40);
trace(tune.getVolume() + " " + typeof System.capabilities);
trace(depth({ next: { next: null } }) + " " + send(list, "slice"));
trace(tip(10).each.join("+"));
trace(random(1) + " " + (getTimer() >= 0));

// mainFrame2: 'main', frame 2
stop();
trace("second " + hero._x);

// heroLoad: 'hero' on frame 1 of 'main', onClipEvent (load)
speed = 2;

// heroEnterFrame: 'hero' on frame 1 of 'main', onClipEvent (enterFrame)
if (Key.isDown(Key.LEFT)) {
  _x -= speed;
} else {
  _x += speed;
}
if (this.hitTest(_root.door)) {
  _root.door.gotoAndStop(3);
}
