package {
  import flash.display.Sprite;

  public class Levels extends Sprite {
    private var wanted:int = 2;

    public function Levels() {
      var game:XML =
        <game>
          <level id="1" open="true"><name>Pond</name><foe kind="bee"/></level>
          <level id="2" open="false"><name>Hill</name><foe kind="bee"/><foe kind="bee"/></level>
        </game>;
      trace(game.level.(@id == wanted).name, game..foe.length());
      trace(game.level.(name == "Pond" && foe.length() < 2).@id);
      trace(game.level.(foe.(@kind == "bee").length() > 1).@id);
      for each (var level:* in game.level) trace(level.@open == true);
      trace(game.@title == "", game.@title == undefined);
      try {
        game.level.(@boss == "yes");
      } catch (error:*) {
        trace(error.errorID);
      }
    }
  }
}
