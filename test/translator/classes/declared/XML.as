package {
    public final dynamic class XML {
        public function XML(value:* = null) {}
    }
}
