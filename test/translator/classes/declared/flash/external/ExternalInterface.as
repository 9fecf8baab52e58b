package flash.external {
    public class ExternalInterface {
        public static native function addCallback(name:String, callback:Function):void;
    }
}
