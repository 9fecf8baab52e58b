gotoAndStop("play");
