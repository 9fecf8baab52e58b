package flash.utils {
    public native function getDefinitionByName(name:String):Object;
}
