package flash.text {
    public class TextFormat {
        public function TextFormat(font:String, size:Object, color:Object, bold:Object) {}
        public native function get align():String;
        public native function set align(value:String):void;
    }
}
