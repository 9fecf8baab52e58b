package shapes {
    public interface IRound {
        function get radius():Number;
        function grow(by:int = 1):void;
    }
}
