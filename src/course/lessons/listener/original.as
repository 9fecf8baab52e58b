class Game extends Sprite {
  var cell:Sprite, button:Sprite;
  var player:int;

  function Game() {
    cell = disc(50, 0xFDF4DC);
    button = disc(110, 0xF7C948);
    button.addEventListener("click", begin);
    begin(null);
  }

  function begin(e:Event):void {
    player = 1;
    cell.addEventListener("click", play);
  }

  function play(e:Event):void {
    trace("player " + player + " plays");
    player = 3 - player;
  }

  function disc(x:int, rgb:uint):Sprite {
    var made:Sprite = new Sprite();
    made.graphics.beginFill(rgb);
    made.graphics.drawCircle(x, 38, 20);
    addChild(made);
    return made;
  }
}
