package flash.display {
    import flash.events.EventDispatcher;

    public class DisplayObject extends EventDispatcher {
        public native function get x():Number;
        public native function set x(value:Number):void;
        public native function get y():Number;
        public native function set y(value:Number):void;
        public native function get width():Number;
        public native function set width(value:Number):void;
        public native function get height():Number;
        public native function set height(value:Number):void;
    }
}
