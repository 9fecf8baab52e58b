/** What reading, writing, calling and constructing do to cells. */
import type { Cell } from './cells';
import { API_METHOD_NAMES, apiMembers, instanceInterface } from './flash-api';
import {
  BOOLEAN,
  CLIP,
  FUNCTION,
  MISSING,
  NULL,
  NUMBER,
  REFERENCE,
  STORED,
  STRING,
  UNDEFINED,
  UNSET,
  ANY,
} from './kinds';
import { ANY_TEXT, DIGITS, EVERY_NAME, type Pattern, isExact, overlap } from './patterns';
import type { Call, Routine } from './routines';
import type { Thing } from './things';
import type { World } from './world';

/** Runs a built-in function's model. */
export type NativeCaller = (native: Thing, receiver: Thing | undefined, call: Call) => void;

const BOXES = [
  [STRING, 'FlashString'],
  [NUMBER, 'FlashNumber'],
  [BOOLEAN, 'FlashBoolean'],
] as const;
/** A call of a lost function keeps this many arguments apart. */
const WILD_ARGUMENTS = 6;

export class Operations {
  /** The things that `new` has made. */
  readonly constructed = new Set<Thing>();
  /** Told of each write that the stage must know of. */
  onWrite: (thing: Thing, key: Pattern, value: Cell) => void = () => undefined;
  callNative: NativeCaller = () => undefined;
  /** Told of each object that the player may call back. */
  listen: (listener: Thing) => void = () => undefined;
  /** What the player passes to a handler. */
  readonly fromPlayer: Cell;

  private readonly speltMethods: readonly string[];
  private readonly instances = new Map<Thing, Thing>();
  private readonly wildCalls = new Map<'call' | 'new', Call & { self: Cell }>();

  constructor(readonly world: World) {
    this.speltMethods = [...API_METHOD_NAMES].filter(
      (name) => world.names.isMentioned(name) && !apiMembers('FlashObject').has(name),
    );
    this.fromPlayer = world.cell().addThing(world.anyClip).addThing(world.anyObject);
    world.outside.flowTo(this.fromPlayer);
    world.onLostFunction = (lost) => {
      for (const [way, call] of this.wildCalls) world.later(() => this.callLost(lost, way, call));
    };
  }

  /** Calls back with each thing whose members a value has: a primitive has its class's. */
  onReceiver(receiver: Cell, react: (thing: Thing) => void): void {
    let seen = 0;
    receiver.onThing(react);
    receiver.onKinds((kinds) => {
      const before = seen;
      seen = kinds;
      for (const [kind, api] of BOXES)
        if (kinds & kind && !(before & kind)) react(this.world.instanceOf(api));
    });
  }

  /** Whether it is there at all is for `Presence` to say. */
  read(receiver: Cell, key: Pattern, into: Cell): void {
    this.onReceiver(receiver, (thing) => {
      if (key !== '__proto__') return thing.reader(key).flowTo(into);
      // Rare, so the chain is not followed.
      this.world.later(() =>
        [thing, ...thing.bases].forEach((one) => one.join(this.world.anyObject)),
      );
      this.fromPlayer.flowTo(into);
    });
  }

  /** A member of nothing is undefined. */
  skipIfMissing(receiver: Cell, result: Cell): void {
    receiver.onKinds((kinds) =>
      result.add((kinds & UNSET) | (kinds & (UNDEFINED | NULL) ? UNDEFINED : 0)),
    );
  }

  /** `onBlind` is told if the name is one that inference does not follow everywhere. */
  write(receiver: Cell, key: Pattern, value: Cell, onBlind?: () => void): void {
    receiver.onThing((thing) => {
      this.onWrite(thing, key, value);
      if (key === '__proto__') return this.inheritFrom(thing, value);
      if (thing.sort === 'foreign' && this.world.hasOthers)
        value.onThing((given) => this.handOver(given));
      const target = thing.writer(key);
      if (target) value.flowTo(target);
      if (
        (key === ANY_TEXT || key === EVERY_NAME) &&
        (thing.wildWrites ?? thing).computed.has(ANY_TEXT)
      )
        onBlind?.();
    });
  }

  /**
   * Where neither is known, following all of one to all of the other would make every variable of a name
   * alike. What is copied then is taken to be an object literal's, and `onBlind` is told.
   */
  inheritFrom(
    heir: Thing,
    bases: Cell,
    onBlind?: () => void,
    isKnown = heir.sort !== 'wild' && !heir.keepsApi && heir !== this.world.global,
  ): void {
    const target = heir.wildWrites ?? heir;
    bases.onThing((base) => {
      const isBlind = !isKnown && base.sort !== 'prototype';
      target.inherit(isBlind ? this.world.anyRecord : base);
      if (isBlind && base.sort === 'record') this.world.loseTrack(base);
      if (isBlind && onBlind)
        this.write(this.world.cell().addThing(heir), ANY_TEXT, this.world.outside, onBlind);
    });
  }

  /** `found` gets whatever is under the name. */
  callMethod(receiver: Cell, key: Pattern, call: Call, found?: Cell): void {
    this.onReceiver(receiver, (thing) => this.callOn(thing, key, call, found));
  }

  callOn(receiver: Thing, key: Pattern, call: Call, found?: Cell): void {
    const methods = receiver.reader(key);
    if (found) {
      found.keepsFunctions = true;
      methods.flowTo(found);
    }
    if (!isExact(key) && key !== EVERY_NAME) {
      // On an unknown object, any function counts whose name a string spells.
      if (receiver.sort === 'wild' && key === ANY_TEXT)
        for (const name of this.world.names.speltFunctions) this.callOn(receiver, name, call);
      // So does one of Flash's own methods.
      for (const name of this.speltMethods)
        if (overlap(key, name) && receiver.apiMember(name))
          this.callOn(receiver, this.world.spell(name), call);
    }
    methods.onThing((callee) => {
      const isHeld = receiver.sort === 'wild' && callee.sort === 'function';
      this.enter(callee, isHeld ? callee.holders : receiver, call, methods);
    });
  }

  /** With no `self`, it is called on nothing. */
  callValue(callee: Cell, self: Cell | undefined, call: Call): void {
    callee.onThing((thing) => this.enter(thing, self, call, callee));
  }

  /** Calling what is no function gives undefined. */
  skipIfNoFunction(callee: Cell, result: Cell): void {
    callee.onKinds((kinds) => result.add(kinds & ANY & ~FUNCTION ? UNSET : 0));
  }

  /** The player calls it, with whatever it likes. */
  callBack(callee: Thing, self: Thing | Cell | undefined, isImplicit = false): void {
    this.enter(callee, self, { args: [], rest: this.fromPlayer, isImplicit });
  }

  /** Code that inference cannot see gets hold of it. */
  handOver(thing: Thing): void {
    if (thing.sort === 'function') this.callBack(thing, this.fromPlayer);
    if (thing.sort !== 'foreign' && thing.sort !== 'wild') this.world.loseTrack(thing);
  }

  construct(constructors: Cell, call: Call): void {
    constructors.onThing((constructor) => this.constructOne(constructor, call));
  }

  /** The thing that stands for all that a function constructs. */
  instanceOf(constructor: Thing): Thing {
    const known = this.instances.get(constructor);
    if (known) return known;
    const instance = this.inheritor(constructor, 'instance');
    this.instances.set(constructor, instance);
    return instance;
  }

  enter(callee: Thing, self: Thing | Cell | undefined, call: Call, holder?: Cell): void {
    const { world } = this;
    if (callee.sort === 'native') {
      if (self && 'things' in self) self.onThing((one) => this.callNative(callee, one, call));
      else this.callNative(callee, self, call);
    } else if (callee === world.anyObject) {
      let isCalled = false;
      const callWild = (kinds: number): void => {
        if (kinds & FUNCTION && !isCalled) this.callWild('call', call, self);
        isCalled ||= (kinds & FUNCTION) !== 0;
      };
      if (holder) holder.onKinds(callWild);
      else callWild(FUNCTION);
    } else if (callee.sort === 'function' && callee.routine) {
      giveSelf(callee.routine.self, self);
      if (isFirst(callee, call)) this.pass(callee.routine, call);
    } else if (callee.sort === 'foreign' || world.classNameOf(callee) !== undefined) {
      if (isFirst(callee, call)) this.callOutside(call, world.classNameOf(callee));
    }
  }

  private pass(routine: Routine, call: Call): void {
    const { args, rest, result, site } = call;
    routine.parameters.forEach((parameter, index) => {
      (args[index] ?? rest)?.flowTo(parameter);
      parameter.add(STORED | (index < args.length ? 0 : UNDEFINED));
    });
    const all = routine.arguments?.own(DIGITS).add(STORED);
    if (all) for (const arg of [...args, rest]) arg?.flowTo(all);
    if (result) routine.result.flowTo(result);
    if (site) site[call.isCallback ? 'callbacks' : 'callees'].add(routine);
    else if (!this.isWildCall(call)) routine[call.isImplicit ? 'isImplicit' : 'isHandler'] = true;
  }

  private isWildCall(call: Call): boolean {
    return [...this.wildCalls.values()].some(({ args }) => args === call.args);
  }

  /** A built-in that has no model may keep what it is given, and call it. */
  private callOutside({ args, rest, result, site }: Call, className?: string): void {
    const { world } = this;
    site?.natives.push([className ?? 'unknown', undefined, args]);
    if (className === 'Boolean' && args.length > 0) return void result?.add(BOOLEAN);
    for (const arg of [...args, rest]) {
      if (className === 'Array' && arg && result) result.addThing(world.arrayOf(arg));
      else if (className !== undefined && result) arg?.flowTo(result);
      else
        arg?.onThing((thing) => {
          if (thing.kind === FUNCTION) this.callBack(thing, world.foreign);
          else this.listen(thing);
          if (world.hasOthers) this.handOver(thing);
        });
    }
    if (result) world.outside.flowTo(result);
  }

  private inheritor(constructor: Thing, sort: 'instance' | 'prototype'): Thing {
    const made = this.world.make(sort, 'FlashObject', constructor.name);
    made.routine = constructor.routine;
    this.inheritFrom(made, constructor.reader('prototype'));
    made.store('__constructor__').addThing(constructor);
    if (this.world.version < 7) made.store('constructor').addThing(constructor);
    return made;
  }

  private constructOne(constructor: Thing, call: Call): void {
    const { world } = this;
    const { args, result } = call;
    const className = world.classNameOf(constructor);
    const api = className && instanceInterface(className);
    if (constructor === world.anyObject) return this.callWild('new', call, undefined);
    if (constructor.sort === 'foreign') return this.callOutside(call);
    if (constructor.sort !== 'function' && !api) return void result?.add(UNSET);
    call.site?.natives.push([className ?? 'Object', undefined, args]);
    if (api === 'FlashArray') {
      const array = (call.made ??= world.makeArray());
      const elements = array.own(DIGITS).add(STORED);
      // One number is a length.
      if (args.length === 1)
        args[0]?.onKinds((kinds) => kinds & ANY & ~NUMBER && args[0]?.flowTo(elements));
      else for (const arg of [...args, call.rest]) arg?.flowTo(elements);
      return void result?.addThing(array);
    }
    if (api === 'FlashObject' || api === 'FlashFunction') {
      if (result)
        args[0]?.onKinds((kinds) => kinds & ANY & ~MISSING && this.fromPlayer.flowTo(result));
      args[0]?.onThing((thing) => result?.addThing(thing));
      return void result?.addThing((call.made ??= world.make('record')));
    }
    if (api && !call.makesPrototype && api !== 'MovieClip')
      return void result?.addThing(world.instanceOf(api));
    const isShared = !api && !call.makesPrototype;
    const made = isShared
      ? this.instanceOf(constructor)
      : this.inheritor(constructor, call.makesPrototype ? 'prototype' : 'instance');
    this.constructed.add(made);
    result?.addThing(made);
    if (!api) this.enter(constructor, made, { args, rest: call.rest, site: call.site });
  }

  private callWild(way: 'call' | 'new', call: Call, self: Thing | Cell | undefined): void {
    const { world } = this;
    const { args, rest, result, site } = call;
    let wild = this.wildCalls.get(way);
    if (!wild) {
      const cells = Array.from({ length: WILD_ARGUMENTS }, () => world.cell());
      const made = (wild = {
        args: cells,
        rest: world.cell(),
        result: world.cell(),
        self: world.cell(),
      });
      this.wildCalls.set(way, made);
      for (const lost of world.lostFunctions) world.later(() => this.callLost(lost, way, made));
    }
    giveSelf(wild.self, way === 'new' ? world.anyObject : self);
    if (!isFirst(world.anyObject, call)) return;
    wild.args.forEach((cell, index) =>
      index < args.length ? args[index]?.flowTo(cell) : (rest?.flowTo(cell), cell.add(UNDEFINED)),
    );
    for (const more of [...args.slice(WILD_ARGUMENTS), rest])
      if (wild.rest) more?.flowTo(wild.rest);
    if (result) {
      wild.result?.flowTo(result);
      world.outside.flowTo(result.addThing(world.anyObject));
    }
    if (site) site.isWild = true;
  }

  private callLost(lost: Thing, way: 'call' | 'new', call: Call & { self: Cell }): void {
    if (way === 'new' && lost.slots.has('prototype')) this.constructOne(lost, call);
    // A class's method is taken to run on an instance of its class.
    else if (lost.isMethod) this.enter(lost, this.world.cell(), call);
    else if (!lost.shape) this.enter(lost, call.self, call);
  }
}

function giveSelf(target: Cell, self: Thing | Cell | undefined): void {
  if (!self) target.add(UNSET);
  else if ('things' in self) self.flowTo(target);
  else target.add(self.kind || REFERENCE & ~CLIP).addThing(self);
}

function isFirst(callee: Thing, call: Call): boolean {
  const entered = (call.entered ??= new Set());
  return !entered.has(callee) && entered.add(callee).has(callee);
}
