package order {
    public class Child extends Base {
        trace("Child's statics");

        private var list:Array = ["first"];
        private var word:String;
        private var emptied:* = null;
        private var unset:*;

        public function Child() {
            word = "early";
            speed *= 3;
            super(word);
            trace("Child", list, emptied, unset);
        }

        override protected function setUp():void {
            list.push("second");
        }
    }
}
