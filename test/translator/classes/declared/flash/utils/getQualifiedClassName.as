package flash.utils {
    public native function getQualifiedClassName(value:*):String;
}
