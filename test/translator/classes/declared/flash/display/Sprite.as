package flash.display {
    public class Sprite {
        public function Sprite() {}
    }
}
