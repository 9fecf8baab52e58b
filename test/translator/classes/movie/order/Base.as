package order {
    public class Base {
        trace("Base's statics");

        protected var speed:int = 2;

        public function Base(note:String = "") {
            trace("Base", note, speed);
            setUp();
        }

        protected function setUp():void {}

        public static function child():Base {
            return new Child();
        }
    }
}
