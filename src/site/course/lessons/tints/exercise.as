// [mainFrame1]
paint = new Color(tray);
paint.setTransform({ ra: 25, ga: 50, bb: 200 });

// [boardRelease]
tray.nextFrame();
if (tray._currentframe == 3) {
  paint.setRGB(0xCC0000);
}
