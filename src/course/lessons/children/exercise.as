// [mainFrame3]
stop();
panel.tray.gotoAndStop(3);
