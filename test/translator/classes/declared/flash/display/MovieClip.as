package flash.display {
    public dynamic class MovieClip extends Sprite {
        public function MovieClip() {}
    }
}
