// [mainFrame1]
paint = new Color(tray);
blue = { ra: 25, ga: 50, bb: 200 };
paint.setTransform(blue);

// [boardRelease]
tray.nextFrame();
if (tray._currentframe == 3) {
  paint.setRGB(0xCC0000);
}
