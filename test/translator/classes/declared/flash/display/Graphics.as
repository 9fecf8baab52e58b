package flash.display {
    public class Graphics {
        public native function clear():void;
        public native function beginFill(color:uint, alpha:Number = 1):void;
        public native function lineStyle(thickness:Number, color:uint):void;
        public native function drawRect(x:Number, y:Number, width:Number, height:Number):void;
        public native function drawCircle(x:Number, y:Number, radius:Number):void;
        public native function moveTo(x:Number, y:Number):void;
        public native function lineTo(x:Number, y:Number):void;
    }
}
