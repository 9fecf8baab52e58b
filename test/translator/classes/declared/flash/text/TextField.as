package flash.text {
    import flash.display.DisplayObject;

    public class TextField extends DisplayObject {
        public native function get text():String;
        public native function set text(value:String):void;
        public native function get defaultTextFormat():TextFormat;
        public native function set defaultTextFormat(value:TextFormat):void;
        public native function get mouseEnabled():Boolean;
        public native function set mouseEnabled(value:Boolean):void;
    }
}
