/** What the built-in functions do to cells, where their declared types do not say it all. */
import type { Cell } from './cells';
import { apiMembers } from './flash-api';
import {
  ANY,
  ARRAY,
  CLIP,
  FUNCTION,
  OBJECT,
  STORED,
  STRING,
  UNDEFINED,
  UNSET,
  asNumberKind,
  NUMBER,
} from './kinds';
import type { Operations } from './operations';
import { ANY_TEXT, DIGITS, EVERY_NAME, type Pattern, isExact } from './patterns';
import { kindOfMath } from './results';
import type { Call, Routine } from './routines';
import { type StageThings, setIn } from './stage';
import type { Thing } from './things';
import type { World } from './world';

/** The methods that the player calls on a clip, a built-in object or a listener. */
const HANDLERS =
  `onLoad onUnload onEnterFrame onData onConstruct onPress onRelease onReleaseOutside onRollOver
  onRollOut onDragOver onDragOut onMouseDown onMouseUp onMouseMove onMouseWheel onKeyDown onKeyUp onSetFocus
  onKillFocus onChanged onScroller onResize onSoundComplete onID3 onStatus onHTTPStatus onSync onLoadStart
  onLoadProgress onLoadComplete onLoadInit onLoadError onSelect onConnect onClose onXML onMetaData`.split(
    /\s+/,
  );
/** The player may call these in the middle of a script. */
const IMPLICIT = /^(?!on)|Focus|Construct|Scroller|Unload/i;
const CONVERSIONS = ['toString', 'valueOf', '__resolve'];

/** Those that always give their declared type, once they have their arguments. */
const SURE =
  /^(is\w+|has\w+|hitTest|get(Code|Ascii|Depth|NextHighestDepth|Time|FullYear|Month|Date|Day|Hours|Minutes|Seconds|Milliseconds)|char\w+|(lastI|i)ndexOf|subs\w+|split|slice|concat|to(Lower|Upper)Case|fromCharCode|join|push|unshift|parse(Int|Float)|(un)?escape)$/;

const SERVER = /^(\w+:|\/)|\.(php\d?|aspx?|jsp|cgi|pl|cfm)\b/i;

const DEEPEST_CALL = 2;

type Model = (receiver: Thing, call: Call) => void;

/** The one call that a built-in function makes on behalf of another. */
function derive(call: Call, key: string, make: () => Call): Call {
  const inner = call.derived?.get(key) ?? {
    ...make(),
    site: call.site,
    depth: (call.depth ?? 0) + 1,
  };
  (call.derived ??= new Map()).set(key, inner);
  return inner;
}

export class Natives {
  /** By name, the getters and setters that `addProperty` or a class has given it. */
  readonly accessors = new Map<Pattern, Set<Routine>>();
  /** For each symbol, the classes that may be registered for it. */
  readonly registered = new Map<Thing, Set<Thing>>();

  private readonly world: World;
  private readonly listeners: Thing[] = [];
  private readonly broadcasts: [Pattern, Call][] = [];
  private readonly handlers: string[];
  private readonly models: ReadonlyMap<string, Model>;

  constructor(
    private readonly operations: Operations,
    private readonly stage: StageThings,
  ) {
    const world = (this.world = operations.world);
    this.handlers = HANDLERS.filter(
      (name) => world.names.isAssigned(name) || world.names.mayBeComputed(name),
    ).map(world.spell);
    this.models = new Map(
      Object.entries({ ...this.arrayModels(), ...this.clipModels(), ...this.objectModels() }),
    );
    operations.callNative = (native, receiver, call) =>
      this.run(...(native.native as [string, string]), receiver, call);
    operations.listen = (listener) => this.listen(listener);
    // Whatever is put on a foreign object, or on one that inherits from it, may be called by name.
    world.foreign.family.onThing((heir) =>
      heir
        .reader(EVERY_NAME)
        .onThing((held) => held.sort === 'function' && operations.callBack(held, heir)),
    );
  }

  /** Has the player call each thing's handlers. `first` is how many things have been seen to. */
  callHandlers(first: number): void {
    const { world, operations } = this;
    const conversions = CONVERSIONS.filter((name) => world.names.isAssigned(name));
    for (const thing of world.things.slice(first)) {
      const hasHandlers =
        thing.sort === 'clip' || thing.sort === 'placed' || thing.sort === 'builtIn';
      if (thing.sort === 'prototype' || thing.sort === 'wild' || thing.sort === 'native') continue;
      for (const name of [...(hasHandlers ? this.handlers : []), ...conversions])
        this.callHandler(thing, name);
      if (!conversions.includes('__resolve')) continue;
      thing
        .reader('__resolve')
        .onThing(({ routine }) => routine?.result.flowTo(thing.store(EVERY_NAME).add(UNSET)));
    }
    operations.world.solve();
  }

  /** Makes functions the getter and the setter of a name, for all that inherit from the owner. */
  addAccessor(
    owner: Thing,
    key: Pattern,
    getters: Cell | undefined,
    setters: Cell | undefined,
  ): void {
    const { world, operations } = this;
    const [result, assigned] = [world.cell(), world.cell()];
    const holder = owner.wildWrites ?? owner;
    result.flowTo(holder.store(key === EVERY_NAME ? ANY_TEXT : key).add(STORED));
    operations.read(owner.family, key, assigned);
    const site = {
      node: { kind: 'block' as const, body: [] },
      callees: setIn(this.accessors, key),
      callbacks: new Set<Routine>(),
      natives: [],
      isWild: false,
    };
    if (getters) operations.callValue(getters, owner.family, { args: [], result, site });
    if (setters) operations.callValue(setters, owner.family, { args: [assigned], site });
  }

  private callHandler(thing: Thing, name: string): void {
    thing
      .reader(name)
      .onThing(
        (held) =>
          held.sort !== 'native' &&
          held.sort !== 'foreign' &&
          this.operations.callBack(held, thing, IMPLICIT.test(name)),
      );
  }

  private listen(listener: Thing): void {
    if (this.listeners.includes(listener)) return;
    this.listeners.push(listener);
    for (const name of this.handlers) this.callHandler(listener, name);
    for (const [key, call] of this.broadcasts) this.operations.callOn(listener, key, call);
  }

  /** `owner` is the interface that has the function. */
  run(owner: string, name: string, receiver: Thing | undefined, call: Call): void {
    const { world } = this;
    const { args, result, site } = call;
    const receivers = setIn((call.ran ??= new Map<string, Set<Thing | undefined>>()), name);
    if (receivers.has(receiver) || (call.depth ?? 0) > DEEPEST_CALL) return;
    receivers.add(receiver);
    site?.natives.push([name, receiver, args]);
    const model = this.models.get(`${owner}.${name}`) ?? this.models.get(name);
    if (model) model(receiver ?? world.foreign, call);
    const member = apiMembers(owner).get(name);
    if (!result || !member || (model && (member.type === 'Value' || member.isGeneric))) return;
    if (owner === 'MathObject' && member.type === 'number') {
      const give = (): unknown =>
        result.add(
          kindOfMath(
            name,
            args.map(({ kinds }) => asNumberKind(kinds, world.version)),
          ),
        );
      for (const arg of args) arg.onKinds(give);
      return void give();
    }
    const needed = member.parameters?.filter((type) => !/^\.|\?$/.test(type)).length ?? 0;
    const isClipSize = owner === 'MovieClip' && name.startsWith('getBytes');
    if (name !== 'createTextField') world.valueOfType(member.type, name).flowTo(result);
    if (!(SURE.test(name) || isClipSize) || args.length < needed) result.add(UNSET);
  }

  private arrayModels(): Record<string, Model> {
    const { world, operations } = this;
    const insert = (list: Thing, added: readonly (Cell | undefined)[]): void => {
      const elements = list.writer(DIGITS);
      if (elements) for (const cell of added) cell?.flowTo(elements);
    };
    const add: Model = (list, { args, rest }) => insert(list, [...args, rest]);
    const take: Model = (list, { result }) =>
      result && list.reader(DIGITS).flowTo(result.add(UNDEFINED));
    // A copy has the same type, so the same thing stands for it.
    const same: Model = (list, { result }) => result?.add(ARRAY).addThing(list);
    const sort: Model = (list, call) => {
      const { args, result, site } = call;
      const element = list.reader(DIGITS);
      if (args[0])
        operations.callValue(args[0], undefined, {
          args: [element, element],
          site,
          depth: DEEPEST_CALL,
        });
      same(list, call);
      // With options it may give 0, or a list of indexes.
      for (const arg of args)
        arg.onKinds((kinds) => kinds & NUMBER && result && world.outside.flowTo(result));
    };
    const models: Record<string, Model> = {
      ...{
        push: add,
        unshift: add,
        pop: take,
        shift: take,
        slice: same,
        reverse: same,
        sort,
        sortOn: sort,
      },
      splice(list, call) {
        insert(list, [...call.args.slice(2), call.rest]);
        same(list, call);
        call.result?.add(UNSET);
      },
      concat(list, call) {
        const joined = (call.made ??= world.makeArray());
        insert(joined, [list.reader(DIGITS)]);
        for (const arg of [...call.args, call.rest]) {
          arg?.onKinds((kinds) => kinds & ANY & ~ARRAY & ~UNSET && insert(joined, [arg]));
          arg?.onThing((thing) => insert(joined, [thing.reader(DIGITS)]));
        }
        call.result?.addThing(joined);
      },
    };
    return Object.fromEntries(
      Object.entries(models).map(([name, model]) => [`FlashArray.${name}`, model]),
    );
  }

  private clipModels(): Record<string, Model> {
    const { world, operations, stage } = this;
    const give = (
      child: Thing,
      { result }: Call,
      init?: Cell,
      isKnown = child.sort !== 'wild',
    ): void => {
      if (init) operations.inheritFrom(child, init, undefined, isKnown);
      result?.addThing(child);
    };
    const treat =
      (treatment: Parameters<StageThings['treat']>[1]): Model =>
      (clip) =>
        stage.treat(clip, treatment);
    const movePoint: Model = (_, { args: [point] }) => {
      for (const name of ['x', 'y']) if (point) operations.write(point, name, world.cell(NUMBER));
    };
    return {
      attachMovie(parent, call) {
        const [symbols, names, depth, init] = call.args;
        if (!symbols || !depth) return void call.result?.add(UNSET);
        symbols.onKinds((kinds) => call.result?.add(kinds & ANY & ~STRING ? UNSET : 0));
        world.onKey(symbols, (key) => {
          const found = stage.exported(key);
          if (found.length === 0 || !isExact(key)) call.result?.add(UNSET);
          for (const child of found) {
            stage.attach(parent, child, names);
            give(child, call, init, key !== ANY_TEXT && key !== EVERY_NAME);
          }
        });
      },
      createEmptyMovieClip(parent, call) {
        const child = (call.made ??= world.make('clip', 'MovieClip'));
        stage.attach(parent, child, call.args[0]);
        give(child, call);
        if (call.args.length < 2) call.result?.add(UNSET);
      },
      createTextField(parent, call) {
        const child = (call.made ??= world.make('placed', 'TextField'));
        stage.attach(parent, child, call.args[0]);
        give(child, call);
      },
      duplicateMovieClip(original, call) {
        stage.treat(original, 'copied');
        original
          .reader('_parent')
          .onThing((parent) => stage.attach(parent, original, call.args[0]));
        give(original, call, call.args[2]);
        if (world.version < 6 || original === stage.root) call.result?.add(UNSET);
      },
      swapDepths(clip, { args: [other] }) {
        stage.treat(clip, 'swapped');
        other?.onThing((sibling) => stage.treat(sibling, 'swapped'));
        other?.onText(() => stage.treat(world.anyClip, 'swapped'));
      },
      removeMovieClip: treat('removed'),
      removeTextField: treat('removed'),
      unloadMovie: treat('emptied'),
      loadMovie(clip) {
        stage.treat(clip, 'emptied');
        if (world.hasOthers)
          operations.fromPlayer.flowTo((clip.wildWrites ?? clip).own(EVERY_NAME));
      },
      // A file of the title's own may set any variable. What a server answers is checked as it comes.
      loadVariables: (clip, { args: [address] }) =>
        address?.onText((text) =>
          operations.write(
            world.cell().addThing(clip),
            SERVER.test(text) ? ANY_TEXT : EVERY_NAME,
            world.cell().addText(ANY_TEXT),
          ),
        ),
      localToGlobal: movePoint,
      globalToLocal: movePoint,
    };
  }

  private objectModels(): Record<string, Model> {
    const { world, operations, stage } = this;
    const timer: Model = (_, call) => {
      const [target, second, ...more] = call.args;
      if (!target || !second) return;
      operations.callValue(
        target,
        undefined,
        derive(call, 'function', () => ({ args: more, isCallback: true })),
      );
      const later = derive(call, 'method', () => ({ args: more.slice(1), isCallback: true }));
      second.onText((key) => operations.callMethod(target, world.spell(key), later));
    };
    /** Called on nothing, a function gets `_global`. */
    const selfFrom = (given: Cell | undefined): Cell => {
      const self = world.cell(STORED);
      given?.onThing((thing) => self.add(thing.kind || OBJECT | ARRAY | FUNCTION).addThing(thing));
      const onKinds = (kinds: number): unknown =>
        kinds & ANY & ~(CLIP | OBJECT | ARRAY | FUNCTION | UNSET) && self.addThing(world.foreign);
      if (given) given.onKinds(onKinds);
      else self.addThing(world.global);
      given?.onKinds((kinds) => self.add(kinds & UNSET));
      return self;
    };
    return {
      setInterval: timer,
      setTimeout: timer,
      call(callee, call) {
        const {
          args: [self, ...args],
          rest,
          result,
        } = call;
        const inner = derive(call, 'call', () => ({
          args,
          rest,
          result,
          self: selfFrom(self ?? rest),
        }));
        operations.enter(callee, inner.self, inner);
      },
      apply(callee, call) {
        const {
          args: [self, list],
          result,
        } = call;
        const inner = derive(call, 'apply', () => {
          const rest = world.cell();
          if (list) operations.read(list, DIGITS, rest);
          return { args: [], rest, result, self: selfFrom(self) };
        });
        operations.enter(callee, inner.self, inner);
      },
      valueOf: (self: Thing, { result }: Call) =>
        result && world.outside.flowTo(result.addThing(self)),
      addProperty: (owner, { args: [names, getters, setters] }) =>
        names && world.onKey(names, (key) => this.addAccessor(owner, key, getters, setters)),
      watch(owner, { args: [names, watchers, data] }) {
        if (!names || !watchers) return;
        world.onKey(names, (key) => {
          const value = world.cell(UNSET);
          operations.read(owner.family, key, value);
          const result = (owner.wildWrites ?? owner).store(key === EVERY_NAME ? ANY_TEXT : key);
          operations.callValue(watchers, owner.family, {
            args: [names, value, value, ...(data ? [data] : [])],
            result,
            isImplicit: true,
          });
        });
      },
      registerClass: (_, { args: [names, classes] }) =>
        names &&
        world.onKey(names, (key) => {
          for (const clip of stage.exported(key))
            classes?.onThing((one) => this.register(clip, one));
        }),
      initialize: (_, { args: [target] }) =>
        target?.onThing((thing) =>
          (thing.wildWrites ?? thing).inherit(world.prototypeOf('Broadcaster')),
        ),
      addListener: (_, { args: [listener] }) => listener?.onThing((thing) => this.listen(thing)),
      broadcastMessage: (_, call) => {
        const [names = call.rest, ...args] = call.args;
        if (!names || call.derived?.has('broadcast')) return;
        const inner = derive(call, 'broadcast', () => ({ args, rest: call.rest }));
        world.onKey(names, (key) => {
          this.broadcasts.push([key, inner]);
          for (const listener of [...this.listeners]) operations.callOn(listener, key, inner);
        });
      },
    };
  }

  private register(clip: Thing, constructor: Thing): void {
    const classes = setIn(this.registered, clip);
    if (classes.has(constructor)) return;
    classes.add(constructor);
    this.operations.inheritFrom(clip, constructor.reader('prototype'));
    clip.store('__constructor__').add(FUNCTION).addThing(constructor);
    if (this.world.version < 7) clip.store('constructor').add(FUNCTION).addThing(constructor);
    this.operations.enter(constructor, clip, { args: [] });
  }
}
