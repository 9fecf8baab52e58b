package {
    import flash.display.Sprite;
    import flash.events.Event;
    import shapes.Ball;

    /** What a hostile script could do, a step at a time, with whatever it has got hold of. */
    public dynamic class Gadgets extends Sprite {
        // The compiler refuses these two names, so the test spells them rightly in the bytecode.
        public var constructoR:*;
        public var __protO__:*;

        public static function start():Array {
            return [new Gadgets(), Gadgets, new Ball(), new Event("x"), new Error("x"), [1], {a: 1}, "text", 1, true,
                new <int>[1], /x/, new Date(0), <a b="c"/>, trace, function(...all):* { return all[0]; }, Object, Function, Array, Math];
        }

        public static function isMain(one:Gadgets, other:Main):Boolean {
            return Sprite(one) == other;
        }

        public static function step(kind:int, a:*, b:*, c:*):* {
            try {
                switch (kind) {
                    case 0: return a[b];
                    case 1: return a[b](c);
                    case 2: a[b] = c; return a;
                    case 3: return a(b, c);
                    case 4: return new a(b);
                    case 5: return [a.constructor, a.prototype];
                    case 6: return (a as Array)[int(b)];
                    case 7: return (a as Array)[b];
                    case 8: return (a as Function).apply(b, [c]);
                    case 9: return (a as Function)(b);
                    case 10: return [(a as Gadgets).constructoR, (a as Gadgets).__protO__, (a as Gadgets)[b]];
                    case 11: with (a) { return constructor; }
                    case 12: return String(a)[b];
                    case 13: return (a as Array).concat(b).map(c);
                    default:
                        var found:Array = [];
                        for (var key:* in a) found.push(key, a[key]);
                        return found;
                }
            } catch (error:*) {
                return error;
            }
        }
    }
}
