package {
    import flash.display.Sprite;
    import order.Base;
    import shapes.*;

    /** Each method traces what ActionScript does otherwise than JavaScript. traces.txt has what it must print. */
    public class Main extends Sprite {
        private static var runs:int = 0;
        private static var seen:Array = [];
        private static var gadgets:Class = Gadgets;

        public function Main() {
            trace("run", ++runs, seen.push(1), Ball.made, Ball.SIZES.push(3), Object.prototype.extra);
            Object.prototype.extra = "left behind";
            Object.prototype.setPropertyIsEnumerable("extra", false);
            numbers();
            defaults();
            methods();
            types();
            errors();
            control();
            Base.child();
        }

        private function numbers():void {
            var whole:int = 7;
            whole /= 2;
            var down:uint = 0;
            down--;
            var ball:Ball = new Ball();
            var given:Number = ball.hits = whole / 2;
            var late:* = ball;
            late.grow("2.9");
            late.label = 5;
            trace("numbers", whole, down, given, ball.hits, ball.radius, typeof ball.label, int(whole * 1e9));
        }

        private function defaults():void {
            var number:Number, text:String, flag:Boolean, anything:*;
            trace("defaults", number, text, flag, anything, new Ball().label, new Ball().hits);
        }

        private function methods():void {
            var ball:Ball = new Ball();
            var grow:Function = ball.grow;
            grow.call(null, 4.5);
            var moon:Moon = new Moon();
            moon.radius = 3;
            trace("methods", ball.radius, grow == ball.grow, moon.radius, moon.describe(ball));
        }

        private function types():void {
            var things:Array = [new Moon(), 1.5, 2, "text", null];
            var line:String = "types";
            for each (var thing:* in things)
                line += " " + [thing is IRound, thing is int, (thing as Ball) != null].join("/");
            trace(line);
        }

        private function errors():void {
            var ball:Ball = null;
            var late:* = new Ball();
            var attempts:Array = [
                function():void { ball.grow(); },
                function():void { trace(late.size); },
                function():void { late.nothing = 1; },
                function():void { late.grow(1, 2); },
                function():void { trace(Moon(late)); },
                function():void { throw "words"; }
            ];
            for (var i:int = 0; i < attempts.length; i++) {
                try {
                    attempts[i]();
                } catch (error:TypeError) {
                    trace("TypeError", Object(error).errorID);
                } catch (error:Error) {
                    trace(error.name, Object(error).errorID);
                } catch (other:*) {
                    trace("thrown", other);
                } finally {
                    if (i == 5) trace("finally");
                }
            }
        }

        private function control():void {
            var steps:Array = [];
            outer: for (var i:int = 0; i < 5; i++) {
                switch (i) {
                    case 0:
                        steps.push("zero");
                    case 1:
                        steps.push(i > 0 && i < 2 ? "one" : "fell");
                        break;
                    case 2:
                        continue;
                    default:
                        var j:int = 0;
                        do {
                            if (i == 4) break outer;
                            steps[steps.length] = j++;
                        } while (j < 2);
                }
                steps.push("|");
            }
            var options:Object = {depth: 2};
            with (options) depth += steps.length;
            trace("control", steps.join(" "), options.depth, options.missing || "none");
        }
    }
}
