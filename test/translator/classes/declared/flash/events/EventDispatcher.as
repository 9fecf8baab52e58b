package flash.events {
    public class EventDispatcher {
        public native function addEventListener(type:String, listener:Function):void;
        public native function removeEventListener(type:String, listener:Function):void;
        public native function hasEventListener(type:String):Boolean;
        public native function dispatchEvent(event:Event):Boolean;
    }
}
