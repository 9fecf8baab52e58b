import {
  type Globals,
  type MovieClip,
  type Value,
  add,
  argumentsOf,
  array,
  atLeast,
  atMost,
  call,
  callFunction,
  cast,
  caught,
  create,
  declareVariable,
  defineClass,
  deleteVariable,
  equals,
  extend,
  fn,
  get,
  getTimer,
  getVariable,
  greaterThan,
  guard,
  implement,
  instanceOf,
  invoke,
  keysOf,
  lessThan,
  localScope,
  object,
  random,
  remove,
  set,
  setVariable,
  strictEquals,
  superOf,
  targetPath,
  tellTarget,
  timeline,
  toInteger,
  toNumber,
  toObject,
  toText,
  trace,
  typeOf,
  withScope,
} from 'nine-stones/actionscript';
import { giveTips } from './tips';

interface Main extends MovieClip {
  Shape: Value;
  Square: Value;
  ann: Value;
  compare: Value;
  counter: Value;
  depth: Value;
  door: Value;
  drop: Value;
  error: Value;
  hero: Value;
  inside: Value;
  item: Value;
  list: Value;
  n: number;
  next: Value;
  prices: Value;
  saved: Value;
  score: number;
  shout: Value;
  sum: Value;
  tip: Value;
  tune: Value;
  twice: Value;
}

interface Hero extends MovieClip {
  speed: number;
}

/** 'main', #initclip */
export function mainInit(
  clip: Main,
  { _global, ASSetPropFlags, MovieClip, Object }: Globals,
): void {
  if (!_global.Payer) {
    _global.Payer = fn(function Payer(): void {});
  }
  if (!_global.Customer) {
    const Customer: Value = defineClass('Customer', undefined, class {
      Customer(this: Value, name: Value): void {
        this.name = name;
        this.orders = array();
      }

      order(this: Value, size: Value): Value {
        this.orders?.push?.(object({ size }));
        return this.orders?.length;
      }

      get total(): Value {
        const self: Value = this;
        let sum: Value = 0;
        for (let i = 0; i < self.orders?.length; i++) {
          sum = add(sum, self.orders?.[i]?.size);
        }
        return sum;
      }

      get title(): Value {
        const self: Value = this;
        return self.name;
      }

      set title(text: Value) {
        const self: Value = this;
        self.name = text;
      }

      static walkIn(this: Value): Value {
        return create(_global.Customer, 'stranger');
      }
    });

    _global.Customer = Customer;
    Customer.PATIENCE = 90;
    ASSetPropFlags(_global.Customer?.prototype, null, 1);
  }
  if (!_global.Regular) {
    const Regular: Value = defineClass('Regular', _global.Customer, class {
      Regular(this: Value, name: Value): void {
        superOf(this)(name);
        this.visits = 0;
      }

      order(this: Value, size: Value): Value {
        this.visits++;
        return superOf(this).order?.(toNumber(size) * 2);
      }
    });

    _global.Regular = Regular;
    implement(_global.Regular, _global.Payer);
    ASSetPropFlags(_global.Regular?.prototype, null, 1);
  }
  if (!_global.Coin) {
    const Coin: Value = defineClass('Coin', MovieClip, class {
      Coin(this: Value): void {
        superOf(this)();
        this.worth = 5;
      }

      onEnterFrame(this: Value): void {
        this._y = add(this._y, 1);
      }
    });

    _global.Coin = Coin;
  }
  Object.registerClass('coin', _global.Coin);
}

/** 'main', frame 1 */
export function mainFrame1(
  clip: Main,
  { _global, Array, Math, MovieClip, SharedObject, Sound, System, XML }: Globals,
): void {
  clip.Shape = fn(function Shape(sides: Value): void {
    this.sides = sides;
  });

  clip.Square = fn(function Square(): void {
    this.sides = 4;
  });

  clip.drop = fn(function drop(from: Value, key: Value): Value {
    remove(from, key);
    return typeOf(get(from, key));
  });

  clip.sum = fn(function sum(): Value {
    let args: Value = argumentsOf(arguments);
    let total: Value = 0;
    for (let i = 0; i < args?.length; i++) {
      total = add(total, args?.[i]);
    }
    return total;
  });

  clip.counter = fn(function counter(start: Value): Value {
    const locals: Value = localScope(clip, { start });
    return fn(function (): Value {
      const r1: number = toNumber(locals.start) + 1;
      const r0: string = 'start';
      const result: number = r1;
      setVariable(locals, r0, r1);
      return result;
    });
  });

  clip.compare = fn(function compare(a: Value, b: Value): Value {
    return array([
      lessThan(a, b),
      greaterThan(a, b),
      atMost(a, b),
      atLeast(a, b),
      equals(a, b),
      strictEquals(a, b),
      !a,
      toInteger(a),
    ]).join?.();
  });

  clip.twice = fn(function twice(f: Value, x: Value): Value {
    return call(f, call(f, x));
  });

  clip.shout = fn(function shout(text: Value): Value {
    return add(
      toObject(toObject(text).toUpperCase?.()).split?.(' ')?.reverse?.()?.join?.('_'),
      text?.length,
    );
  });

  clip.inside = fn(function inside(box: Value): Value {
    const locals: Value = localScope(clip);
    let seen: Value;
    locals.extra = 1;
    const scope: Value = withScope(locals, box);
    if (scope) {
      seen = add(scope.width, locals.extra);
      scope.width = seen;
    }
    return add(seen, ' ', getVariable(locals, 'ex' + 'tra'));
  });

  clip.depth = fn(function depth(node: Value): Value {
    let n = 0;
    while (node) {
      guard();
      node = node?.next;
      n++;
    }
    return n;
  });

  clip.send = fn(function send(to: Value, message: Value): Value {
    return add(invoke(to, message, 1), toText(message).length);
  });

  giveTips(clip, _global);

  clip.score = 0;
  clip.ann = create(_global.Regular, 'Ann');
  clip.ann?.order?.(2);
  clip.ann?.order?.(3);
  clip.ann?.__set__title?.('Dr Ann');
  trace(
    add(
      add(
        add(add(clip.ann?.__get__title?.(), ' ', clip.ann?.total) + ' ', clip.ann?.visits) + ' ',
        _global.Customer?.PATIENCE,
      ) +
        ' ',
      _global.Customer?.walkIn?.()?.name,
    ),
  );
  trace(
    add(
      add(instanceOf(clip.ann, _global.Customer), ' ', instanceOf(clip.ann, _global.Payer)) + ' ',
      cast(_global.Regular, _global.Customer?.walkIn?.()),
    ),
  );

  toObject(clip.Shape.prototype).describe = fn(function describe(): Value {
    return add(this.sides, ' sides');
  });

  extend(clip.Square, clip.Shape);
  trace(create(clip.Square)?.describe?.());

  toObject(Array.prototype).last = fn(function last(): Value {
    return this[this.length - 1];
  });

  toObject(MovieClip.prototype).nudge = fn(function nudge(by: Value): void {
    this._y = add(this._y, by);
  });

  clip.hero.nudge?.(3);
  clip.list = array([3, 1, 2]);
  clip.list.push?.(10);
  clip.list.sort?.(
    fn(function (a: Value, b: Value): Value {
      return toNumber(a) - toNumber(b);
    }),
  );
  trace(
    add(
      add(clip.list.join?.('-'), ' ', clip.list.last?.()) + ' ',
      toObject(clip.list).slice?.(1, 3),
    ),
  );
  clip.prices = object({ tea: 2, cake: '3', soup: 4 });
  remove(clip.prices, 'soup');
  declareVariable(clip, 'item');
  for (const key of keysOf(clip.prices)) {
    clip.item = key;
    set(clip.prices, clip.item, toNumber(get(clip.prices, clip.item)) * 2);
    trace(add(clip.item + '=', get(clip.prices, clip.item)));
  }
  trace(clip.drop(clip.prices, 'tea'));
  trace(add(clip.sum(1, 2, '3'), ' ', clip.sum.apply?.(null, array([4, 5]))));
  clip.next = clip.counter(5);
  callFunction(clip, 'next');
  trace(callFunction(clip, 'next'));
  trace(add(clip.compare('10', 9), ' ', clip.compare(undefined, null)));
  trace(add(clip.twice(Math.sqrt, 81), ' ', clip.twice(undefined, 1)));
  trace(clip.shout('nine stones'));
  const scope: Value = withScope(clip, clip.hero);
  if (scope) {
    scope._alpha = 50;
    trace(add(scope._name, ' ', scope._x));
  }
  trace(clip.inside(object({ width: 7 })));
  const scope2: Value = withScope(clip, clip.prices);
  if (scope2) {
    declareVariable(scope2, 'spare', 1);
    trace(callFunction(scope2, 'sum', scope2.cake, scope2.spare));
    deleteVariable(scope2, 'spare');
  }
  const target: Value = tellTarget(clip, 'door');
  timeline(target).goto('open');
  target.knocks = 2;
  trace(add(add(clip.door?._currentframe, ' ', clip.door?.knocks) + ' ', targetPath(clip.door)));
  for (clip.n = 0; clip.n < 2; clip.n++) {
    clip.attachMovie?.('coin', 'coin' + clip.n, clip.n);
    setVariable(clip, 'coin' + clip.n + '._x', 60 + 30 * clip.n);
    trace(getVariable(clip, 'coin' + clip.n)?.worth);
  }
  _global.level = 3;
  trace(_global.level);
  try {
    throw 'spilt';
  } catch (error) {
    clip.error = caught(error);
    trace(add('caught ', clip.error));
  }
  switch (clip.list.length) {
    case 3:
      trace('three');
      break;
    case 4:
      trace('four');
    default:
      trace('or more');
  }
  clip.saved = SharedObject?.getLocal?.('cafe');
  toObject(clip.saved?.data).best = array([7, 8]);
  trace(SharedObject?.getLocal?.('cafe')?.data?.best);
  clip.menu = create(XML, "<menu><dish price='4'>soup</dish></menu>");
  trace(clip.menu?.firstChild?.firstChild?.attributes?.price);
  clip.tune = create(Sound, clip);
  clip.tune?.setVolume?.(40);
  trace(add(clip.tune?.getVolume?.(), ' ') + typeOf(System?.capabilities));
  trace(
    add(clip.depth(object({ next: object({ next: null }) })), ' ', clip.send(clip.list, 'slice')),
  );
  trace(clip.tip(10)?.each?.join?.('+'));
  trace(add(random(1) + ' ', getTimer() >= 0));
}

/** 'main', frame 2 */
export function mainFrame2(clip: Main): void {
  timeline(clip).stop();
  trace(add('second ', clip.hero._x));
}

/** 'hero' on frame 1 of 'main', onClipEvent (load) */
export function heroLoad(hero: Hero): void {
  hero.speed = 2;
}

/** 'hero' on frame 1 of 'main', onClipEvent (enterFrame) */
export function heroEnterFrame(hero: Hero, { _root, Key }: Globals): void {
  if (Key.isDown(Key.LEFT)) {
    hero._x -= hero.speed;
  } else {
    hero._x += hero.speed;
  }
  if (hero.hitTest?.(_root.door)) {
    _root.door?.gotoAndStop?.(3);
  }
}
