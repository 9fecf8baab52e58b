package flash.utils {
    public native function describeType(value:*):XML;
}
