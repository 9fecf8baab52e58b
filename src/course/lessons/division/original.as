for (var i:int = 0; i < 6; i++) {
  var row:int = i / 3;
  var cell:Sprite = new Sprite();
  cell.graphics.beginFill(0x17739A);
  cell.graphics.drawCircle(0, 0, 9);
  cell.x = 40 + 40 * (i % 3);
  cell.y = 20 + 28 * row;
  cell.addEventListener("click", tell);
  addChild(cell);
}

function tell(event:MouseEvent):void {
  trace("a cell at y " + event.target.y);
}
