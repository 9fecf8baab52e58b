package flash.display {
    public class Sprite extends DisplayObject {
        public function Sprite() {}
        public native function get buttonMode():Boolean;
        public native function set buttonMode(value:Boolean):void;
        public native function get graphics():Graphics;
        public native function addChild(child:DisplayObject):DisplayObject;
    }
}
