/**
 * Works out which reads surely find something. Every other read may be undefined, and needs a guard
 * wherever JavaScript would then do otherwise than Flash.
 */
import type { Expression, Node } from '../tree';
import { walk } from '../walk';
import type { Cell } from './cells';
import { type Facts, UNREACHABLE, placeSetBy } from './control-flow';
import type { Effects } from './effects';
import { FactGraph, type Source } from './fact-graph';
import { API_GLOBALS, apiMembers } from './flash-api';
import { STAGE_PROPERTIES } from './flash-names';
import type { Inference } from './inference';
import { BOOLEAN, CLIP, NUMBER, PRIMITIVE, STRING } from './kinds';
import { findLasting } from './lasting';
import { variableName } from './name-index';
import { Neighbours } from './neighbours';
import type { Routine, Site } from './routines';
import { Schedule } from './schedule';
import type { Lookup } from './scopes';
import type { Thing } from './things';
import { OWN_BITS, type Reading, Trail } from './trail';
import { isNameless } from './flow';

/** Sets of facts are as long as there are facts, so there is a limit to those. */
const MOST_FACTS = 6000;
const DEEPEST_SUMMARY = 30;

/** Whose member a fact is about: one that every script shares, the running clip's, or `this`'s. */
type Domain = 'global' | 'home' | 'self';

export class Presence {
  readonly effects: Effects;
  readonly domains: Record<Domain, Facts> = { global: 0n, home: 0n, self: 0n };
  /** The `with` blocks whose object is no removed clip. */
  readonly liveWiths = new Set<Node>();
  /** The reads that may be of a removed clip, or of one that the script has outlived. */
  readonly stale = new Set<Node>();

  private readonly permanent: ReadonlySet<Thing>;
  private readonly neighbours: Neighbours;
  private readonly bits = new Map<unknown, Map<string, Facts>>();
  private readonly shown: Facts;
  private readonly ownMethods = new Set<Routine>();
  private readonly liveHomes = new Map<Routine, boolean>();
  private count = OWN_BITS;
  private depth = 0;
  private sure = new Set<Node>();
  private trails = new Map<Routine, Trail | undefined>();
  private graph = new FactGraph();
  private schedule!: Schedule;

  constructor(readonly inference: Inference) {
    const { stage, world, flow } = inference;
    this.effects = inference.effects;
    this.permanent = findLasting(stage, world.spell);
    this.neighbours = new Neighbours(stage, world);
    this.shown = this.bitFor('global', 'root', 'shown', true);
    for (const routine of flow.routines.values()) this.survey(routine);
    // A call counts for what it sets only once it is known to find its function.
    for (let round = 0; round < 2; round++) this.run();
  }

  get reads(): Node[] {
    return [...this.trails.values()].flatMap(
      (trail) => trail?.readings.map(({ node }) => node) ?? [],
    );
  }

  isSure(node: Node): boolean {
    return this.sure.has(node);
  }

  /** Whether the root's variable has been set by the time that a symbol first shows. */
  isSetOnArrival(thing: Thing, name: string): boolean {
    return (
      (this.schedule.arrivalOf(thing).early.facts &
        this.bitFor('global', this.inference.stage.root, name)) !==
      0n
    );
  }

  isPermanent(thing: Thing): boolean {
    return thing.sort === 'wild'
      ? false
      : (thing.sort !== 'clip' && thing.sort !== 'placed') || this.permanent.has(thing);
  }

  /** Whether an expression is the clip whose variables the routine sees. */
  isHome(object: Expression, routine: Routine): boolean {
    const { flow } = this.inference;
    if (flow.keyword(object) !== 'this') return false;
    return (
      routine.frame.body.kind === 'script' ||
      this.ownMethods.has(routine) ||
      flow.cellOf(object) === routine.home
    );
  }

  /** A script ends at the first call after which its clip is gone, but not at an action. */
  isHomeLive(routine: Routine): boolean {
    const known = this.liveHomes.get(routine);
    if (known !== undefined) return known;
    const { origin } = routine.script;
    const home = this.effects.maskOf(routine.home.things);
    const isScript = routine.frame.body.kind === 'script';
    const startsLive = isScript
      ? !('events' in origin && origin.events.includes('unload'))
      : this.ownMethods.has(routine) && !routine.isImplicit;
    const outlives = routine.sites.some(
      (site) => site.node.kind === 'command' && this.effects.ofSite(site).removes & home,
    );
    const isLive =
      routine.home.things.every((thing) => this.isPermanent(thing)) || (startsLive && !outlives);
    this.liveHomes.set(routine, isLive);
    return isLive;
  }

  /** Whether it may end early, with its clip. */
  mayHalt(routine: Routine): boolean {
    return (
      (this.effects.ofRoutine(routine).removes & this.effects.maskOf(routine.home.things)) !== 0n
    );
  }

  /** Undefined for a function that is met again on the way to it. */
  trailOf(routine: Routine): Trail | undefined {
    if (this.trails.has(routine) || this.depth >= DEEPEST_SUMMARY) return this.trails.get(routine);
    this.trails.set(routine, undefined);
    this.depth++;
    const trail = new Trail(this, routine);
    this.depth--;
    this.trails.set(routine, trail);
    return trail;
  }

  isOnThis({ node }: Site, routine: Routine): boolean {
    const { flow } = this.inference;
    const owner = node.kind === 'assign' ? node.target : node;
    const receiver =
      node.kind === 'new' || node.kind === 'newMethod'
        ? undefined
        : 'object' in owner
          ? owner.object
          : owner;
    const keyword = receiver && flow.keyword(receiver);
    if (node.kind === 'callMethod' && isNameless(node) && keyword === 'this') return false;
    return (
      keyword === 'super' || (keyword === 'this' && !this.isHome(receiver as Expression, routine))
    );
  }

  /** The facts that mean the same to a caller and to what it calls. */
  keptAcross(site: Site, caller: Routine, callee: Routine): Facts {
    const { global, home, self } = this.domains;
    const use = this.inference.flow.uses.get(site.node);
    const isOnHome = use?.receiver
      ? this.isHome(use.receiver, caller)
      : use?.lookup && this.isPlain(use.lookup) && site.node.kind === 'call';
    const isDirect = site.callees.has(callee) && site.natives.length === 0;
    const isSameHome = isDirect && isOnHome && this.ownMethods.has(callee);
    return (
      global |
      (isSameHome ? home : 0n) |
      (isDirect && this.isOnThis(site, caller) && !this.ownMethods.has(callee) ? self : 0n)
    );
  }

  factOfDefinition(node: Node, routine: Routine): Facts {
    const shape =
      node.kind === 'array' && routine.outer === undefined
        ? this.inference.classes.definitions.get(node)
        : undefined;
    return shape ? this.bitFor('global', shape, '', true) : 0n;
  }

  factOfWrite(place: Node, routine: Routine, isNew = false): Facts {
    const { flow, stage, world, classes } = this.inference;
    const use = flow.uses.get(place);
    if (!use?.name) return 0n;
    const { receiver, lookup, name } = use;
    if (lookup) return this.isPlain(lookup) ? this.bitOnHome(routine, name, isNew) : 0n;
    const keyword = receiver && flow.keyword(receiver);
    const shape = receiver && classes.namedBy(receiver);
    if (keyword === '_root') return this.bitFor('global', stage.root, name, isNew);
    if (keyword === '_global') return this.bitFor('global', world.global, name, isNew);
    if (shape)
      return this.bitFor('global', this.inference.classModel.of(shape).statics, name, isNew);
    if (receiver && this.isHome(receiver, routine)) return this.bitOnHome(routine, name, isNew);
    return keyword === 'this' ? this.bitFor('self', 'this', name, isNew) : 0n;
  }

  /** Whether a `with` object surely has the name. */
  withHas({ statement, object }: Lookup['withs'][number], name: string): boolean {
    const isSound =
      this.liveWiths.has(statement) && !(object.kinds & PRIMITIVE) && object.things.length > 0;
    return isSound && object.things.every((thing) => this.has(thing, name, this.shown, false));
  }

  /** The objects of `with` that could hide a name. One that is the timeline itself makes no difference. */
  hidersOf({ withs, name, scope, binding }: Lookup): Lookup['withs'] {
    const { root } = this.inference.stage;
    const hiders = withs.filter(
      ({ object }) =>
        object.kinds & PRIMITIVE ||
        object.things.some((thing) =>
          thing.sort === 'wild' ? thing.reader(name).kinds !== 0 : thing.mayHave(name),
        ),
    );
    const isRoot = (cell: Cell): boolean =>
      cell.things.length === 1 && cell.things[0] === root && !(cell.kinds & PRIMITIVE);
    while (
      !binding &&
      isRoot(scope.timeline) &&
      hiders.length > 0 &&
      isRoot((hiders.at(-1) as (typeof hiders)[0]).object)
    )
      hiders.pop();
    return hiders;
  }

  /** Whether a name is the timeline's, or else `_global`'s, with nothing in the way. */
  private isPlain(lookup: Lookup): boolean {
    return (
      !lookup.binding &&
      !lookup.isOpen &&
      !lookup.scope.isRetargeted &&
      this.hidersOf(lookup).length === 0
    );
  }

  private bitOnHome({ home }: Routine, name: string, isNew = false): Facts {
    const { root } = this.inference.stage;
    const isRoot = home.things.length === 1 && home.things[0] === root;
    return isRoot
      ? this.bitFor('global', root, name, isNew)
      : this.bitFor('home', 'home', name, isNew);
  }

  private bitFor(domain: Domain, owner: unknown, name: string, isNew = false): Facts {
    const known = this.bits.get(owner)?.get(name);
    if (known !== undefined || !isNew || this.count >= MOST_FACTS) return known ?? 0n;
    const bit = 1n << BigInt(this.count++);
    this.bits.set(owner, (this.bits.get(owner) ?? new Map<string, Facts>()).set(name, bit));
    this.domains[domain] |= bit;
    return bit;
  }

  /** Gives each name that is set its fact, and finds the functions that only ever run on their own clip. */
  private survey(routine: Routine): void {
    const { flow, world } = this.inference;
    const { body } = routine.frame;
    if (
      world.version < 6 &&
      body.kind === 'function' &&
      routine.self.things.every(({ kind }) => kind === CLIP) &&
      !(routine.self.kinds & ~CLIP)
    )
      this.ownMethods.add(routine);
    walk(body, (node) => {
      const place = placeSetBy(node);
      const use = place && flow.uses.get(place);
      if (place) this.factOfWrite(place, routine, true);
      this.factOfDefinition(node, routine);
      const value =
        node.kind === 'functionDeclaration'
          ? node.function
          : 'value' in node && place
            ? node.value
            : undefined;
      const inner = typeof value === 'object' && value ? flow.routines.get(value) : undefined;
      const isOnHome =
        use &&
        (use.receiver
          ? this.isHome(use.receiver, routine)
          : use.lookup && this.isPlain(use.lookup));
      if (inner && isOnHome && world.version >= 6 && !world.names.isRead(use.name)) {
        const isOwn =
          !(inner.self.kinds & ~CLIP) &&
          inner.self.things.every((thing) => routine.home.things.includes(thing));
        if (isOwn) this.ownMethods.add(inner);
      }
      return node === body || node.kind !== 'function';
    });
  }

  private run(): void {
    const routines = [...this.inference.flow.routines.values()];
    this.trails = new Map();
    const trails = routines.map((routine) => this.trailOf(routine) as Trail);
    this.connect(routines);
    const sure = new Set<Node>();
    this.stale.clear();
    routines.forEach((routine, index) => {
      const entry = this.graph.at(routine).facts;
      for (const reading of trails[index]?.readings ?? []) {
        if (!reading.isLive) this.stale.add(reading.node);
        if (this.finds(reading, routine, entry | reading.facts)) sure.add(reading.node);
      }
    });
    this.sure = sure;
  }

  private exitOf(routine: Routine): Source {
    const { global, home } = this.domains;
    return {
      from: this.graph.at(routine),
      added: this.trails.get(routine)?.atExit,
      kept: global | home,
    };
  }

  private connect(routines: readonly Routine[]): void {
    const { inference, shown } = this;
    const { global, home } = this.domains;
    const graph = (this.graph = new FactGraph());
    const schedule = (this.schedule = new Schedule({
      inference,
      graph,
      global,
      shown,
      exitOf: (script) => this.exitOf(script),
    }));
    const lost = graph.at('lost');
    for (const routine of routines) {
      const [trail, from] = [this.trails.get(routine) as Trail, graph.at(routine)];
      for (const [literal, added] of trail.functions) {
        const kept = inference.world.version >= 6 ? global | home : global;
        graph.precedes({ from, added, kept }, graph.at(inference.flow.routines.get(literal)));
      }
      for (const [site, added] of trail.calls) {
        // What a script brings on waits until the script is over.
        const isLater =
          !routine.outer &&
          routine.script.origin.kind !== 'init' &&
          !this.mayHalt(routine) &&
          site.callees.size === 0;
        schedule.addSite(site, {
          from,
          added: isLater ? added | trail.atExit : added,
          kept: global,
        });
        if (site.isWild) graph.leadsTo({ from, added, kept: global }, lost);
        for (const callee of [...site.callees, ...site.callbacks]) {
          const kept = this.keptAcross(site, routine, callee);
          const isBuilt =
            !(kept & this.domains.self) &&
            site.node.kind !== 'new' &&
            site.node.kind !== 'newMethod';
          graph.leadsTo(
            { from, added, kept, granted: isBuilt ? this.establishedFor(callee) : 0n },
            graph.at(callee),
          );
        }
      }
    }
    schedule.addScripts(routines.filter(({ outer }) => !outer));
    for (const { routine } of inference.world.lostFunctions)
      if (routine)
        graph.leadsTo({ from: lost, granted: this.establishedFor(routine) }, graph.at(routine));
    for (const routine of routines) {
      if (routine.isImplicit) graph.leadsTo({ from: undefined }, graph.at(routine));
      if (routine.isHandler) this.connectHandler(routine);
    }
    graph.solve();
    // What nothing calls is given what a handler would have, for the day when its owner calls it.
    const idle = routines.filter((routine) => graph.at(routine).facts === UNREACHABLE);
    for (const routine of idle)
      if (routine.outer) this.connectHandler(routine);
      else
        graph.leadsTo(
          { from: graph.at(inference.stage.stage.root.frames), kept: global },
          graph.at(routine),
        );
    if (idle.length > 0) graph.solve();
  }

  /** The player calls it once the script that made it is over, and its clip has arrived. */
  private connectHandler(routine: Routine): void {
    const { graph, inference } = this;
    const outer = routine.outer as Routine;
    const moment = graph.at({});
    const { things } = routine.self;
    const symbols = things.filter((thing) => thing.sort !== 'instance');
    const isOnStage =
      symbols.length > 0 &&
      symbols.every((thing) => thing.symbol && thing !== inference.stage.root);
    for (const thing of isOnStage ? symbols : [])
      graph.leadsTo(
        { from: this.schedule.arrivalOf(thing).early, kept: this.domains.global },
        moment,
      );
    if (!isOnStage) graph.leadsTo({ from: undefined }, moment);
    const { origin } = outer.script;
    if (!outer.outer && !this.mayHalt(outer))
      graph.precedes(
        {
          ...this.exitOf(outer),
          ...(inference.world.version < 6 && { kept: this.domains.global }),
        },
        moment,
      );
    if (
      origin.kind === 'init' &&
      origin.symbol === inference.stage.stage.root &&
      inference.stage.stage.root.frames >= origin.frame
    )
      graph.precedes(
        { from: this.schedule.initializedBy(origin.frame), kept: this.domains.global },
        moment,
      );
    graph.leadsTo({ from: moment, granted: this.establishedFor(routine) }, graph.at(routine));
  }

  /** What the constructor of any `this` of a method has set before the method can be called from outside. */
  private establishedFor(method: Routine): Facts {
    const things = this.realAmong(method.self.things);
    const mayComeFirst = things.some(
      (thing) =>
        thing.routine === method ||
        this.inference.classes.ownerOf(method.frame.body)?.constructor === method.frame.body,
    );
    const isSetEarly = method.self.kinds & CLIP && this.inference.isAccessor(method);
    if (things.length === 0 || mayComeFirst || isSetEarly) return 0n;
    return things.reduce((facts, thing) => facts & this.establishedOn(thing), UNREACHABLE);
  }

  private establishedOn({ routine, sort }: Thing): Facts {
    const trail = routine && sort !== 'function' ? this.trails.get(routine) : undefined;
    return trail ? trail.atLeak & trail.atExit & this.domains.self : 0n;
  }

  /** A class's own instance stands in its methods even if the movie never makes one. */
  private realAmong(things: readonly Thing[]): readonly Thing[] {
    const real = things.filter(
      (thing) => thing.sort !== 'instance' || this.inference.operations.constructed.has(thing),
    );
    return real.length > 0 ? real : things;
  }

  private finds({ node, isLive, isSet }: Reading, routine: Routine, facts: Facts): boolean {
    const { flow, classes, world, bindings } = this.inference;
    const { name, receiver, lookup } = flow.uses.get(node) as NonNullable<
      ReturnType<typeof flow.uses.get>
    >;
    const shape = bindings.of(node) ? undefined : classes.namedBy(node);
    if (shape)
      return (facts & this.bitFor('global', shape, '')) !== 0n && this.inference.isUnhidden(node);
    if (!name) return false;
    const isOn = (cell: Cell, isOwn: boolean, known: Facts): boolean =>
      hasPrimitiveMember(cell, name) &&
      (isLive ||
        (isInert(name) && 'args' in node && cell.things.every(({ kind }) => kind === CLIP))) &&
      this.realAmong(cell.things).every(
        (thing) =>
          this.has(thing, name, facts, isOwn) ||
          (this.keeps(thing, name) && (isSet || (facts & known) !== 0n)),
      );
    if (receiver && this.isNeighbour(receiver, name, routine)) return true;
    if (receiver) {
      const isOwn = /^(this|super)$/.test(flow.keyword(receiver) ?? '');
      return isOn(
        flow.cellOf(receiver),
        isOwn,
        flow.keyword(receiver) === 'super' ? 0n : this.factOfWrite(node, routine),
      );
    }
    if (!lookup || lookup.isOpen) return false;
    if (this.hidersOf(lookup).some((link) => this.withHas(link, name))) return true;
    if (lookup.binding) return !lookup.reachesTimeline;
    if (this.has(world.global, name, facts, false)) return true;
    const { timeline, isRetargeted } = lookup.scope;
    if (isRetargeted)
      return (
        STAGE_PROPERTIES.has(name) &&
        timeline.things.every((thing) => this.has(thing, name, 0n, false))
      );
    return isOn(timeline, true, this.bitOnHome(routine, name));
  }

  private isNeighbour(receiver: Expression, name: string, routine: Routine): boolean {
    const { flow, stage, world } = this.inference;
    const { things, kinds } = flow.cellOf(receiver);
    if (
      kinds & PRIMITIVE ||
      !things.every((thing) => this.keeps(thing, name)) ||
      !this.isHomeLive(routine)
    )
      return false;
    if (things.length === 1 && things[0] === stage.root && !stage.isLoaded)
      return this.neighbours.isOnRoot(routine, name);
    const lookup = flow.uses.get(receiver)?.lookup;
    const isOfHome =
      receiver.kind === 'member'
        ? this.isHome(receiver.object, routine)
        : receiver.kind === 'preloaded' || (lookup && this.isPlain(lookup));
    const isParent =
      (variableName(receiver) ?? flow.uses.get(receiver)?.name) === '_parent' &&
      !world.names.isAssigned('_parent');
    return !!isOfHome && isParent && this.neighbours.isSibling(routine, name);
  }

  /** Whether nothing takes the name away again, once it is set. */
  private keeps(thing: Thing, name: string): boolean {
    const { stage } = this.inference;
    return (
      !thing.isDeletable(name) &&
      (thing === stage.root || thing.kind !== CLIP || !stage.mayBe(thing, 'emptied'))
    );
  }

  /** `isOwn` says that the thing's own code is asking, which may be its constructor. */
  private has(thing: Thing, name: string, facts: Facts, isOwn: boolean): boolean {
    const { stage, world } = this.inference;
    if (name === '_parent')
      return thing.sort !== 'wild' && thing !== stage.root && thing.mayHave(name);
    const member = thing.apiMember(name);
    if (member && !member.isOptional)
      return STAGE_PROPERTIES.has(name) || this.inference.keepsApi(thing);
    if (!this.keeps(thing, name)) return false;
    if (thing === world.global && API_GLOBALS.has(world.names.builtIn(name) ?? ''))
      return this.inference.hasGlobal(name);
    if (facts & this.bitFor('global', thing, name)) return true;
    if (thing.definite.has(name)) return thing !== stage.root || (facts & this.shown) !== 0n;
    // A clip from a timeline waits in the queue for its class.
    if (!isOwn && thing.symbol && stage.holdersOf(thing.symbol).length > 0) return false;
    if (!isOwn && this.establishedOn(thing) & this.bitFor('self', 'this', name)) return true;
    for (let base = thing.sureBase; base; base = base.sureBase)
      if (base.definite.has(name)) return !base.isDeletable(name);
    return false;
  }
}

/** `MovieClip`'s own methods can be called on a removed clip, and do nothing. */
export function isInert(name: string): boolean {
  const member = apiMembers('MovieClip').get(name);
  return (
    member?.parameters !== undefined &&
    !member.isOptional &&
    !apiMembers('FlashObject').has(name) &&
    name !== 'getDepth'
  );
}

function hasPrimitiveMember({ kinds }: Cell, name: string): boolean {
  if (kinds & (NUMBER | BOOLEAN) && !apiMembers('FlashObject').has(name)) return false;
  return !(kinds & STRING) || apiMembers('FlashString').has(name);
}
