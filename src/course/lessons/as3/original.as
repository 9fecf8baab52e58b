var player:int = 1;

for (var i:int = 0; i < 3; i++) {
  var cell:Sprite = new Sprite();
  cell.graphics.beginFill(0xFDF4DC);
  cell.graphics.drawRect(-20, -20, 40, 40);
  cell.graphics.endFill();
  cell.x = 34 + 46 * i;
  cell.y = 38;
  cell.addEventListener("click", mark);
  addChild(cell);
}

function mark(event:MouseEvent):void {
  var cell:Sprite = Sprite(event.target);
  var g:Graphics = cell.graphics;
  g.lineStyle(4, 0xA8281A);
  if (player == 1) g.drawCircle(0, 0, 12);
  else {
    g.moveTo(-12, -12); g.lineTo(12, 12);
    g.moveTo(12, -12); g.lineTo(-12, 12);
  }
  trace("player " + player + " marks");
  player = 3 - player;
  cell.removeEventListener("click", mark);
}
