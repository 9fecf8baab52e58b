// Describes the movie from outside its scripts, as a Seen.
_global.look = function (clip) {
  var seen = {
    name: clip._name,
    frame: clip._currentframe,
    x: clip._x,
    y: clip._y,
    opacity: clip._visible && clip._width > 0 ? Math.round(clip._alpha) : 0,
    depth: clip.getDepth(),
    vars: {},
    children: []
  };
  for (var key in clip) {
    var value = clip[key];
    var type = typeof value;
    if (type == "number" || type == "string" || type == "boolean") {
      seen.vars[key] = String(value);
    } else if (type == "movieclip" && value._parent == clip && key.indexOf("instance") != 0) {
      // Flash calls a nameless clip "instance7".
      seen.children.push(look(value));
    }
  }
  seen.children.sort(function (a, b) {
    return a.depth - b.depth;
  });
  return seen;
};

expose("look", function () {
  return look(_root);
});
