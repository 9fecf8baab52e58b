// [boardRelease]
var paint = new Color(stone1);
paint.setRGB(0xCC0000);
