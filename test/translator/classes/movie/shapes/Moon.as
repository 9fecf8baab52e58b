package shapes {
    public class Moon extends Ball {
        private var size:String = "vast";

        override public function get radius():Number {
            return super.radius * 10;
        }

        public function describe(other:*):String {
            return size + " " + other.colour + " " + this["si" + "ze".substr(0)];
        }
    }
}
