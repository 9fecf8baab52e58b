// Runs before frame 1 of the SWF that is compared. It scripts the dice, listens for sounds, and lets
// the page set up positions and read the movie. It knows nothing of how the beetle moves.
_global.probe = { dice: [], draws: [], sounds: [] };

probe.forget = function () {
  probe.draws = [];
  probe.sounds = [];
};

// random(n) is compiled as a call of this.
_global.scriptedRandom = function (n) {
  probe.draws.push("random(" + probe.show(n) + ")");
  return n < 1 ? 0 : probe.dice[_root.step] % int(n);
};

// Math.floor(Math.random() * long) gets the same roll, from one end of its share or the other.
ASSetPropFlags(Math, "random", 0, 7);
Math.random = function () {
  var n = _root.mover.long;
  return (scriptedRandom(n) + (int(probe.dice[_root.step] / n) % 2 ? 0.99 : 0.01)) / n;
};

ASSetPropFlags(Sound.prototype, "attachSound,start", 0, 7);
Sound.prototype.attachSound = function (name) {
  this.attached = name;
};
Sound.prototype.start = function () {
  probe.sounds.push(this.attached);
};

// A value as text. ActionScript 1 takes true for 1 everywhere, so this does too.
probe.show = function (value) {
  var type = typeof value;
  if (type == "number" || type == "boolean") return String(Number(value));
  if (type == "string") return '"' + value.substr(0, 40) + '"';
  if (value instanceof Array) return "[" + value.slice(0, 12).join(", ") + "]";
  return type;
};

probe.readButtons = function () {
  var states = [];
  for (var index = 0; index < 225; index++) {
    var button = _root["dian" + index];
    states[index] = button == undefined ? "g" : button._visible ? "v" : "h";
  }
  return states.join("");
};

// In the order of FIELDS in reading.ts.
probe.read = function (withButtons) {
  var mover = _root.mover;
  var show = probe.show;
  return [
    show(mover.dongArray),
    show(mover.long),
    probe.draws.slice(0, 12).join(", "),
    show(mover.dong),
    show(mover.win),
    show(_root.xxx),
    show(_root.yyy),
    show(_root.gui._x),
    show(_root.gui._y),
    show(_root.ti),
    show(_root.step),
    show(_root.playnow),
    show(_root.jieguo._currentframe),
    probe.sounds.slice(0, 12).join(", "),
    _root.table.join(";") + "",
    withButtons ? probe.readButtons() : "",
    show(_root._currentframe),
    show(_root.gui._currentframe),
    show(mover._currentframe)
  ];
};

probe.arrangeButtons = function (areWanted) {
  if (!areWanted && !probe.hasButtons) return;
  probe.hasButtons = areWanted;
  for (var index = 0; index < 225; index++) {
    var name = "dian" + index;
    if (!areWanted || _root.table[int(index / 15)][index % 15]) {
      _root[name].removeMovieClip();
    } else {
      if (_root[name] == undefined) _root.attachMovie("hide button MC", name, index);
      _root[name]._visible = index != _root.ti;
    }
  }
};

probe.arrange = function (trial) {
  var mover = _root.mover;
  for (var name in trial.variables) _root[name] = trial.variables[name];
  _root.gui._x = trial.point[0];
  _root.gui._y = trial.point[1];
  _root.jieguo.gotoAndStop(1);
  probe.arrangeButtons(trial.withButtons);
  probe.dice[_root.step] = trial.roll;
  probe.forget();
  mover.dongArray = mover.long = mover.dong = mover.win = undefined;
};

// A frame script of the runner clip. Each goto queues a script, so one frame runs a whole batch:
// the move on frame 5 of the real clip, then this again, and so on.
probe.nextTrial = function (runner) {
  if (probe.trial) probe.readings.push(probe.read(probe.trial.withButtons));
  probe.trial = probe.trials.shift();
  if (!probe.trial) return;
  probe.arrange(probe.trial);
  _root.mover.gotoAndStop(4);
  _root.mover.gotoAndStop(5);
  runner.gotoAndStop(3 - runner._currentframe);
};

expose("read", function () {
  return probe.read(true);
});
expose("setVisible", function (isVisible) {
  _root._visible = isVisible;
});
expose("setDice", function (dice) {
  probe.dice = dice;
});
expose("queueTrials", function (trials) {
  probe.trials = trials;
  probe.readings = [];
  _root.attachMovie("trial runner", "trialRunner", 100000);
});
expose("takeReadings", function () {
  return probe.readings;
});
