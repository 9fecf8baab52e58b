/* global createjs, trace */
class Mark extends createjs.Shape {
  static make() {
    const mark = new this();
    mark.paint();
    return mark;
  }
}

class Ring extends Mark {
  radius = 24;

  paint() {
    trace('radius ' + this.radius);
    const g = this.graphics;
    g.setStrokeStyle(6).beginStroke('red');
    g.drawCircle(80, 38, this.radius);
  }
}

export function mainFrame1() {
  const cell = new createjs.Shape();
  cell.graphics.beginFill('#fdf4dc');
  cell.graphics.drawRect(48, 6, 64, 64);
  cell.on('click', () => {
    this.addChild(Ring.make());
  });
  this.addChild(cell);
}
