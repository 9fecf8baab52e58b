// [mainFrame1]
// No script blinks: the timeline does.
attachMovie("beetle", "gui", 1);
gui._x = 80;
gui._y = 40;
