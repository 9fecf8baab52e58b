package flash.events {
    public class Event {
        public function Event(type:String) {}
        public native function get currentTarget():Object;
    }
}
