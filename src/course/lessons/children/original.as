// [mainFrame3]
stop();
panel.jieguo.gotoAndStop("success");
