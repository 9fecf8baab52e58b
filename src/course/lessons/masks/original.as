// [boardRelease]
stones.setMask(lamp);
lamp._x += 20;
