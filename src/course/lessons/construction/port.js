/* global createjs, trace */
class Mark extends createjs.Shape {
  static make() {
    const mark = new this();
    mark.draw();
    return mark;
  }
}

class Ring extends Mark {
  radius = 24;

  draw() {
    trace('drawn with radius ' + this.radius);
    const g = this.graphics;
    g.setStrokeStyle(6).beginStroke('#d23a1e');
    g.drawCircle(80, 38, this.radius);
  }
}

export function mainFrame1() {
  this.addChild(Ring.make());
}
