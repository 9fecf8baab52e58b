package {
  import flash.display.MovieClip;
  import flash.events.MouseEvent;
  import flash.external.ExternalInterface;

  /** The game, with calls by which `compare` plays it and reads all its state. */
  [SWF(width="550", height="400", frameRate="12")]
  public class Probe extends TicTacToe {
    public function Probe() {
      ExternalInterface.addCallback("read", read);
      ExternalInterface.addCallback("play", play);
    }

    /** In the order of FIELDS, in src/game/tic-tac-toe/compare/reading.ts. */
    private function read():String {
      var listening:Array = [];
      var hands:Array = [];
      for each (var clip:MovieClip in clips) {
        if (clip.hasEventListener(MouseEvent.CLICK)) listening.push(clip._index);
        if (clip.buttonMode) hands.push(clip._index);
      }
      return [
        __cell.join(" "), __player, __clickNumber, __stop,
        turno_txt.text, panel_txt.text, listening.join(" "), hands.join(" ")
      ].join("|");
    }

    /** Starts a game, and gives the reading after a click on each of these cells. */
    private function play(cells:Array):Array {
      var readings:Array = [];
      newGame();
      for each (var index:int in cells) {
        clips[index].dispatchEvent(new MouseEvent(MouseEvent.CLICK));
        readings.push(read());
      }
      return readings;
    }
  }
}
