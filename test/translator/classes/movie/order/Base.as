package order {
    public class Base {
        trace("Base's statics");

        public function Base(note:String = "") {
            trace("Base", note);
            setUp();
        }

        protected function setUp():void {}

        public static function child():Base {
            return new Child();
        }
    }
}
