// Leaving the frame removes its clips, and coming back makes new ones.
_root.gotoAndStop("intro");
_root.gotoAndStop("play");
