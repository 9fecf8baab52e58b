package flash.events {
    public class Event {
        public function Event(type:String) {}
    }
}
