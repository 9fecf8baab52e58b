package {
  import flash.display.Graphics;
  import flash.display.MovieClip;
  import flash.display.Sprite;
  import flash.events.MouseEvent;
  import flash.text.TextField;
  import flash.text.TextFormat;

  /** Our own writing of the tutorial's game, under the names that it gives. */
  [SWF(width="550", height="400", frameRate="12")]
  public class TicTacToe extends Sprite {
    private static const OFFSETX:int = 248;
    private static const OFFSETY:int = 68;
    private static const PLAYER_WIDTH:int = 60;
    private static const PLAYER_OFFSET:int = 30;
    private static const PLAYER_1_WIN:int = 1;
    private static const PLAYER_2_WIN:int = 10;
    /** Each line's first cell, and the step to its next. */
    private static const LINES:Array = [
      [0, 1], [3, 1], [6, 1], [0, 3],
      [1, 3], [2, 3], [0, 4], [2, 2]
    ];

    protected var __cell:Array;
    protected var __player:int;
    protected var __clickNumber:int;
    protected var __stop:Boolean;
    protected var clips:Array = [];
    protected var turno_txt:TextField = caption(this, 268, 14, 200, 20);
    protected var panel_txt:TextField = caption(this, 196, 354, 230, 22);

    public function TicTacToe() {
      createGrid();
      createButton();
      newGame();
    }

    protected function newGame(event:MouseEvent = null):void {
      __cell = [0, 0, 0, 0, 0, 0, 0, 0, 0];
      __player = 1;
      __clickNumber = 0;
      __stop = false;
      for each (var clip:MovieClip in clips) drawPlayer(clip, 0);
      turno_txt.text = "Player 1";
      panel_txt.text = "";
    }

    private function onCellClick(event:MouseEvent):void {
      if (__stop) return;
      var clip:MovieClip = MovieClip(event.currentTarget);
      __cell[clip._index] = worthOf(__player);
      __clickNumber += 1;
      drawPlayer(clip, __player);
      checkCell();
      __player = 3 - __player;
      turno_txt.text = "Player " + __player;
    }

    private function checkCell():void {
      for each (var line:Array in LINES) {
        var sum:int = 0;
        for (var i:int = 0; i < 3; i++) sum += __cell[line[0] + i * line[1]];
        if (sum == 3 * worthOf(__player)) {
          showPanel(__player);
          return;
        }
      }
      if (__clickNumber == __cell.length) showPanel(0);
    }

    private function showPanel(winner:int):void {
      __stop = true;
      panel_txt.text = winner ? "Player " + winner + " wins" : "a draw";
    }

    /** Player 0 is nobody: that cell cannot be seen, and takes clicks. */
    private function drawPlayer(clip:MovieClip, player:int):void {
      var pen:Graphics = clip.graphics;
      var size:int = PLAYER_WIDTH;
      pen.clear();
      clip.buttonMode = player == 0;
      if (player == 0) {
        pen.beginFill(0, 0);
        pen.drawRect(0, 0, size, size);
        clip.addEventListener(MouseEvent.CLICK, onCellClick);
        return;
      }
      clip.removeEventListener(MouseEvent.CLICK, onCellClick);
      pen.lineStyle(9, player == 1 ? 0xD23A1E : 0x17739A);
      if (player == 1) {
        pen.drawCircle(size / 2, size / 2, size / 2);
      } else {
        stroke(pen, 0, 0, size, size);
        stroke(pen, size, 0, -size, size);
      }
    }

    private function createGrid():void {
      graphics.lineStyle(6, 0x666666);
      for each (var at:int in [75, 160]) {
        stroke(graphics, OFFSETX, OFFSETY + at, 240, 0);
        stroke(graphics, OFFSETX + at, OFFSETY, 0, 240);
      }
      var pitch:int = PLAYER_WIDTH + PLAYER_OFFSET;
      for (var index:int = 0; index < 9; index++) {
        var row:int = index / 3;
        var clip:MovieClip = new MovieClip();
        clip._index = index;
        clip.x = OFFSETX + (index - 3 * row) * pitch;
        clip.y = OFFSETY + row * pitch;
        clips.push(addChild(clip));
      }
    }

    private function createButton():void {
      var button:Sprite = new Sprite();
      button.graphics.beginFill(0xF7C948);
      button.graphics.drawRect(434, 353, 104, 32);
      caption(button, 434, 357, 104, 15).text = "new game";
      button.buttonMode = true;
      button.addEventListener(MouseEvent.CLICK, newGame);
      addChild(button);
      caption(this, 8, 170, 176, 26).text = "Tic-tac-toe";
    }

    private static function worthOf(player:int):int {
      return player == 1 ? PLAYER_1_WIN : PLAYER_2_WIN;
    }

    private static function stroke(
        pen:Graphics, x:int, y:int, dx:int, dy:int):void {
      pen.moveTo(x, y);
      pen.lineTo(x + dx, y + dy);
    }

    private static function caption(
        holder:Sprite, x:int, y:int, width:int, size:int):TextField {
      var format:TextFormat = new TextFormat("_sans", size, 0x3B2410, true);
      format.align = "center";
      var field:TextField = new TextField();
      field.defaultTextFormat = format;
      field.mouseEnabled = false;
      field.x = x;
      field.y = y;
      field.width = width;
      field.height = size * 1.6;
      holder.addChild(field);
      return field;
    }
  }
}
