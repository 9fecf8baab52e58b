package {
  import flash.external.ExternalInterface;
  import flash.utils.Dictionary;
  import flash.utils.describeType;
  import flash.utils.getDefinitionByName;
  import flash.utils.getQualifiedClassName;

  /** Runs in Ruffle, and gives a Reading: see reading.ts. Compile it with test/translator/classes/compile.js. */
  public class NineStonesProbe {
    private static const MOST_MEMBERS:int = 1000;

    private var root:*;
    private var stage:*;
    private var classes:Object = {};
    private var fieldNames:Array = [];
    private var numbers:Dictionary;
    private var objects:Array;
    private var unfinished:Array;
    private var work:int;

    /** The main timeline's constructor calls this before anything else. */
    public static function watch(root:*):void {
      var probe:NineStonesProbe = new NineStonesProbe();
      probe.root = root;
      probe.stage = root.stage;
      ExternalInterface.addCallback("nineStonesRead", probe.read);
      ExternalInterface.addCallback("nineStonesMainFrame", probe.mainFrame);
    }

    private function mainFrame():int {
      return classOf(root).isClip ? root.currentFrame : 1;
    }

    private function read(lastLevel:int, mostDepth:int, mostWork:int):Object {
      numbers = new Dictionary();
      objects = [];
      unfinished = [];
      work = 0;
      var shown:Array = [];
      visit(stage, -1, shown);
      var contents:Array = [];
      for (var depth:int = 0; depth <= mostDepth; depth++) {
        var end:int = objects.length;
        while (contents.length < end && work < mostWork)
          contents.push(contentsOf(objects[contents.length]));
        if (contents.length < end) break;
      }
      while (contents.length < objects.length) contents.push([lengthOf(objects[contents.length]), []]);
      numbers = null;
      objects = null;
      return {
        shown: shown, unfinished: unfinished, objects: contents, depth: depth - 1,
        fields: fieldNames, fileSize: stage.loaderInfo.bytesTotal
      };
    }

    /** A component may override `x` and the like, but leaves `transform` be. */
    private function visit(object:*, parent:int, shown:Array):void {
      var type:Object = classOf(object);
      var number:int = numberOf(object);
      var transform:* = object.transform;
      var m:* = transform.matrix || { a: 1, b: 0, c: 0, d: 1, tx: object.x, ty: object.y };
      // A field's own box may lie off its origin.
      if (type.isField) m = { a: m.a, b: m.b, c: m.c, d: m.d, tx: object.x, ty: object.y };
      shown.push([
        parent, object.name, type.name, [m.a, m.b, m.c, m.d, m.tx, m.ty],
        transform.colorTransform.alphaMultiplier, object.visible,
        type.isClip ? object.currentFrame : type.isField ? object.text : null
      ]);
      for (var at:int = 0; type.isContainer && at < object.numChildren; at++) {
        var child:* = object.getChildAt(at);
        if (child) visit(child, number, shown);
        else unfinished.push(number);
      }
    }

    private function numberOf(object:*):int {
      if (numbers[object] === undefined) numbers[object] = objects.push(object) - 1;
      return numbers[object];
    }

    private function lengthOf(object:*):int {
      return classOf(object).isList ? object.length : -1;
    }

    private function contentsOf(object:*):Array {
      var type:Object = classOf(object);
      var length:int = lengthOf(object);
      var members:Array = [];
      for (var at:int = 0; at < length && at < MOST_MEMBERS; at++) add(members, at, object[at]);
      for each (var field:QName in type.fields) add(members, field.localName, object[field]);
      if (type.isClip || type.name === "Object")
        for (var name:String in object) add(members, name, object[name]);
      work += members.length + 4;
      return [length, members];
    }

    private function add(members:Array, name:*, value:*):void {
      if (value === undefined || value is Function || value is Class) return;
      var isObject:Boolean = value !== null && (typeof value === "object" || typeof value === "xml");
      members.push(name, isObject ? [numberOf(value)] : value);
    }

    private function classOf(object:*):Object {
      var qualified:String = getQualifiedClassName(object);
      return classes[" " + qualified] ||= described(object, qualified);
    }

    private function described(object:*, qualified:String):Object {
      var description:* = describeType(object);
      var line:String = " " + qualified + " ";
      for each (var base:* in description.child("extendsClass")) line += base.attribute("type") + " ";
      var type:Object = {
        name: qualified.split("::").pop(),
        isClip: line.indexOf(" flash.display::MovieClip ") >= 0,
        isField: line.indexOf(" flash.text::TextField ") >= 0,
        isContainer: line.indexOf(" flash.display::DisplayObjectContainer ") >= 0,
        isList: object is Array || line.indexOf(" __AS3__.vec::") >= 0,
        fields: []
      };
      var isRead:Boolean = qualified.indexOf("flash.") !== 0 || qualified.indexOf("flash.geom::") === 0;
      if (!isRead || object is Error) return type;

      // A name that a class and its base each keep to themselves is read for neither.
      var found:Object = {};
      for each (var field:* in membersIn(description)) {
        if (field.localName() != "variable" && field.localName() != "constant") continue;
        var name:QName = new QName(String(field.attribute("uri")), String(field.attribute("name")));
        if (name.uri !== "" && name.uri.charAt(0) !== "\u0001") continue;
        var twin:* = found[" " + name.localName];
        var isInherited:Boolean = twin && twin.uri.charAt(1) === "#" && name.uri.charAt(1) === "#";
        var isSame:Boolean = isInherited || (twin && twin.uri === name.uri);
        if (!isSame) found[" " + name.localName] = twin === undefined ? name : null;
      }
      for each (name in found) {
        if (!name) continue;
        type.fields.push(name);
        fieldNames.push(type.name + " " + name.localName);
      }
      return type;
    }

    /** A description leaves out each namespace in which a base has a method, so the bases are described too. */
    private function membersIn(description:*):Array {
      var members:Array = [];
      var member:*;
      for each (member in description.children()) members.push(member);
      for each (var base:* in description.child("extendsClass")) {
        var name:String = String(base.attribute("type"));
        if (name.indexOf("flash.") === 0) break;
        try {
          var inherited:* = describeType(getDefinitionByName(name));
          for each (member in inherited.child("factory").children()) members.push(member);
        } catch (notPublic:*) {}
      }
      return members;
    }
  }
}
