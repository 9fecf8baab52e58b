_root.gotoAndStop("play");
