/** The same rules in another shape: tables, a switch, `with`, booleans and Math.random. */
export const HOMEWORK = `Homework for the third week
Here is my own way to move the beetle.
function taken(p, d) { return _parent.table[p.y + STEPS[d][1]][p.x + STEPS[d][0]] === 1; }
function walls(p) {
  var n = 0;
  For (var d = 1; d <= 4; d++) { n += taken(p, d) ? 1 : 0; // count them }
  return n;
}
function next(p, d) { return { x: p.x + STEPS[d][0], y: p.y + STEPS[d][1] }; }
STEPS = [[0, 0], [0, -1], [0, 1], [-1, 0], [1, 0]];
var here = { x: _root.xxx, y: _root.yyy }, open = [];
for (var way = 1; way < 5; way++) if (!taken(here, way)) open.push(way);
win = open.length == 0;
dong Array = win ? [0] : [];
while (open.length) {
  way = open.shift();
  if (walls(next(here, way)) < 3 || open.length + dongArray.length == 0) dongArray.push(way);
}
long = dongArray.length;
dong = dongArray[Math.floor(Math.random() * long)];
here = next(here, dong);
with (_root) {
  gui._x += 20 * (here.x - xxx);
  gui._y += 20 * (here.y - yyy);
  xxx = here.x;
  yyy = here.y;
  eval(“dian” + ti)._visible = 1;
  ti = xxx + 15 * yyy;
  eval(“dian” + ti)._visible = 0;
  playnow = “pla yer”;
}
if (win || _root.step >= 9) {
  _root.jieguo.gotoAndStop(win ? 3 : 2);
  _root[win ? "winsound" : "losesound"].start();
  for (var name in _root) if (name.substr(0, 4) == "dian") _root[name].removeMovieClip();
Thank you for reading it.`;
