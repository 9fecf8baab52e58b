package {
    public final dynamic class XMLList {
        public function XMLList(value:* = null) {}
    }
}
