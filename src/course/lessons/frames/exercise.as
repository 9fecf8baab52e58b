// [boardRelease]
tray.gotoAndStop(tray._currentframe + 1);
if (tray._currentframe == 4) {
  jieguo.gotoAndStop(2);
}
