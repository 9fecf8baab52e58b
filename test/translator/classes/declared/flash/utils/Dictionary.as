package flash.utils {
    public dynamic class Dictionary {
        public function Dictionary() {}
    }
}
