// Runs once in Ruffle, before any script of the movie's, in every version of SWF. Before SWF 6 a
// function sees no outer variables, so all that the probe keeps is on one object that only it holds.
(function (global, copyLength, originalLength) {
  var flags = ASSetPropFlags;

  // Takes a member that only later versions are shown, and hides it again.
  var borrow = function (flags, owner, name, since) {
    var found = owner[name];
    if (found !== undefined) return found;
    flags(owner, name, 0, since);
    found = owner[name];
    flags(owner, name, since, 0);
    return found;
  };

  // Puts a function in a method's place, as hidden and as read-only as the method was.
  var wrap = function (flags, owner, name, probe, wrapper) {
    wrapper.probe = probe;
    wrapper.method = owner[name];
    flags(wrapper, null, 1, 0);
    owner[name] = wrapper;
    if (owner[name] === wrapper) return;
    flags(owner, name, 0, 4);
    owner[name] = wrapper;
    flags(owner, name, 4, 0);
  };

  var probe = {};
  probe.__proto__ = null;
  probe.has = borrow(flags, Object.prototype, "hasOwnProperty", 0x80);
  probe.getDepth = borrow(flags, MovieClip.prototype, "getDepth", 0x80);
  probe.getDuration = borrow(flags, Sound.prototype, "getDuration", 0x80);
  probe.classes = { list: Array, field: TextField, button: Button };
  probe.global = global;

  // By name, the objects that have a getter for it. Nothing else tells a getter without running it.
  probe.getters = {};
  probe.getters.__proto__ = null;
  if (Object.prototype.addProperty !== undefined) {
    wrap(flags, Object.prototype, "addProperty", probe, function (name) {
      var own = arguments.callee;
      var isAdded = own.method.apply(this, arguments);
      if (isAdded && typeof name === "string") {
        if (own.probe.getters[name] === undefined) own.probe.getters[name] = [];
        var owners = own.probe.getters[name];
        owners[owners.length] = this;
      }
      return isAdded;
    });
  }

  wrap(flags, Sound.prototype, "start", probe, function () {
    var own = arguments.callee;
    var duration = own.probe.getDuration.call(this);
    // Ruffle looks for a sound's clip from here, and so may not find it.
    trace("SOUND_MARK" + (duration === undefined ? "?" : duration));
    return own.method.apply(this, arguments);
  });

  // The copy is longer than the original, which a preloader would see.
  probe.lengths = { copy: copyLength, original: originalLength };
  for (var name in { getBytesLoaded: 0, getBytesTotal: 0 }) {
    wrap(flags, MovieClip.prototype, name, probe, function () {
      var own = arguments.callee;
      var bytes = own.method.call(this);
      return bytes === own.probe.lengths.copy ? own.probe.lengths.original : bytes;
    });
  }

  probe.isGetter = function (holder, name) {
    var owners = this.getters[name];
    for (var at = owners.length - 1; at >= 0; at--) if (owners[at] === holder) return true;
    return false;
  };

  // A path says that its children are wanted. A button's have no names, and are only its looks.
  // Names and values by turns. An instance is given as [its path], and any other object as
  // [its number], which it wears until the reading is over.
  probe.membersOf = function (holder, path) {
    var members = [];
    var count = 0;
    var getters = this.getters;
    // With no prototype, only its own members are listed.
    var prototype = holder.__proto__;
    if (prototype !== undefined) holder.__proto__ = null;
    for (var name in holder) {
      if (getters[name] !== undefined && this.isGetter(holder, name)) continue;
      var value = holder[name];
      var type = typeof value;
      if (type === "object" || type === "function" || type === "movieclip") {
        var place = targetPath(value);
        if (place !== undefined || type === "movieclip") {
          if (path !== undefined && place === path + "." + name) {
            this.meet(value, place, path);
            continue;
          }
          // The name of a child that scripts cannot hold stands for its parent.
          if (!this.has.call(holder, name)) continue;
          value = [place];
        } else {
          if (!this.has.call(value, " probe")) {
            value[" probe"] = this.objects.length;
            this.objects[this.objects.length] = value;
          }
          value = [value[" probe"]];
        }
      }
      members[count++] = name;
      members[count++] = value;
    }
    if (prototype !== undefined) holder.__proto__ = prototype;
    this.work += count + 4;
    return members;
  };

  probe.meet = function (instance, path, parent) {
    if (this.met[path]) return;
    this.met[path] = true;
    this.instances[this.instances.length] = [instance, path, parent];
  };

  probe.describe = function (instance, path, parent) {
    var kind = "clip";
    var more;
    if (typeof instance === "movieclip") more = instance._currentframe;
    else if (instance instanceof this.classes.button) kind = "button";
    else if (instance instanceof this.classes.field) {
      kind = "field";
      more = instance.text;
    } else kind = "video";
    return [
      path, parent, kind, this.getDepth.call(instance), more,
      [instance._x, instance._y, instance._xscale, instance._yscale, instance._rotation,
        instance._alpha, instance._visible],
      this.membersOf(instance, kind === "clip" ? path : undefined)
    ];
  };

  // Gives a Reading: see reading.ts.
  probe.read = function (lastLevel, mostDepth, mostWork) {
    this.met = {};
    this.met.__proto__ = null;
    this.instances = [];
    this.objects = [];
    this.work = 0;
    var at;
    for (at = 0; at <= lastLevel; at++) {
      var level = eval("_level" + at);
      if (typeof level === "movieclip") this.meet(level, "_level" + at);
    }
    var instances = [];
    for (at = 0; at < this.instances.length; at++) {
      var one = this.instances[at];
      instances[at] = this.describe(one[0], one[1], one[2]);
    }
    var globals = this.membersOf(this.global);

    var objects = [];
    var depth = 0;
    var end = this.objects.length;
    for (at = 0; at < this.objects.length; at++) {
      var object = this.objects[at];
      var isRead = depth < mostDepth && this.work < mostWork;
      var isList = object instanceof this.classes.list && this.has.call(object, "length");
      objects[at] = [isList ? object.length : typeof object, isRead ? this.membersOf(object) : []];
      if (isRead && at === end - 1) {
        depth++;
        end = this.objects.length;
      }
    }
    for (at = 0; at < this.objects.length; at++) delete this.objects[at][" probe"];
    this.instances = this.objects = undefined;
    return [instances, globals, objects, end === at && isRead !== false ? mostDepth : depth];
  };

  probe.mainFrame = function () {
    return _level0._currentframe;
  };

  var external = borrow(flags, global, "flash", 0x1000).external.ExternalInterface;
  external.offer = borrow(flags, external, "addCallback", 0x1000);
  external.offer("nineStonesRead", probe, probe.read);
  external.offer("nineStonesMainFrame", probe, probe.mainFrame);
  delete external.offer;
});
