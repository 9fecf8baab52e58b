// mainFrame1: 'main', frame 1
function slide(by) {
  _x += by;
  return _name;
}
function ask(answer) {
  if (answer) {
    return "yes";
  }
  return "no";
}
Score = 0;
playerName = "Bo";
trace(PLAYERNAME + score + missing + " " + (missing + 1));
hero.slide = slide;
trace(hero.slide(5));
trace(substring(playerName, 2, 1) + ord(playerName) + chr(65) + length(playerName) + " " + playerName.length / 4);
/door:locked = 1;
trace(/door:LOCKED);
tellTarget ("/door") {
  nextFrame();
}
duplicateMovieClip("door", "gate", Number(1) + 16384);
setProperty("gate", _y, 60);
trace(getProperty("gate", _y));
table = { Left: 1 };
table["RIG" + "HT"] = 2;
trace(table.right + table.left);
trace(ask("text") + ask("1"));

// mainFrame2: 'main', frame 2
stop();
trace("second " + hero._x);
