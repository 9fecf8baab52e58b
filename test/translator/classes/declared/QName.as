package {
    public final class QName {
        public function QName(uri:*, localName:*) {}
        public native function get uri():String;
        public native function get localName():String;
    }
}
