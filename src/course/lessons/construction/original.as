class Mark extends Sprite {
  function Mark() {
    paint();
  }

  function paint():void {}
}

class Ring extends Mark {
  var radius:int = 24;

  override function paint():void {
    trace("radius " + radius);
    graphics.lineStyle(6, 0xFF0000);
    graphics.drawCircle(80, 38, radius);
  }
}

var cell:Sprite = new Sprite();
cell.graphics.beginFill(0xFDF4DC);
cell.graphics.drawRect(48, 6, 64, 64);
cell.addEventListener("click", mark);
addChild(cell);

function mark(event:Event):void {
  addChild(new Ring());
}
