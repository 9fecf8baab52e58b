class Mark extends Sprite {
  function Mark() {
    draw();
  }

  function draw():void {}
}

class Ring extends Mark {
  var radius:int = 24;

  override function draw():void {
    trace("drawn with radius " + radius);
    graphics.lineStyle(6, 0xD23A1E);
    graphics.drawCircle(80, 38, radius);
  }
}

addChild(new Ring());
