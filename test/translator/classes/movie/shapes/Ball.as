package shapes {
    public class Ball implements IRound {
        public static var made:int = 0;
        public static const SIZES:Array = [1, 2];

        public var hits:int;
        public var label:String;
        internal var colour:uint = 0xff8800;
        private var size:Number;

        public function Ball(size:Number = 1) {
            this.size = size;
            made++;
        }

        public function get radius():Number {
            return size;
        }

        public function set radius(value:Number):void {
            size = value;
        }

        public function grow(by:int = 1):void {
            size += by;
        }
    }
}
