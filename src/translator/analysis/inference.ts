/** All that the translator can tell about a movie's values before it runs. See docs/architecture.md. */
import { libraryOf, placementsIn } from '../../runtime/symbols/symbol';
import { SwfError } from '../../swf/read';
import type { Classes } from '../simplify/classes';
import type { SourceMovie, SourceScript } from '../source';
import type { Node, Script } from '../tree';
import { textOf, walk } from '../walk';
import { type Assumptions, assumptionsOf } from './assumptions';
import { Bindings, variableIn } from './bindings';
import { type Cell, type Precision, TooMuchWork } from './cells';
import { ClassModel } from './class-things';
import { Effects } from './effects';
import { API_GLOBALS, GLOBAL, apiMembers } from './flash-api';
import { flashVarsOf } from './flash-vars';
import { ANY, CLIP, FUNCTION, INTEGER, type Kind, UNSET, isOnly } from './kinds';
import { Locals } from './locals';
import type { NameIndex } from './name-index';
import { Natives } from './natives';
import { admitOthers } from './other-movies';
import { Operations } from './operations';
import { ANY_TEXT, isExact } from './patterns';
import { Presence } from './presence';
import type { Routine, Site } from './routines';
import { type Scope, Scopes } from './scopes';
import { StageThings, setIn } from './stage';
import type { Thing } from './things';
import { ValueFlow } from './value-flow';
import { World } from './world';
import { type Zeros, findZeros } from './zeros';

export interface Program {
  readonly movie: SourceMovie;
  readonly trees: ReadonlyMap<SourceScript, Script>;
  readonly classes: Classes;
  readonly names: NameIndex;
  readonly spell: (name: string) => string;
}

/** The work that is allowed for any movie. */
const LEAST_WORK = 1_000_000;
/**
 * Where telling many objects apart takes too long, it tells few apart. That is as sound, and gives fewer
 * types. `work` is for each node of the scripts and each instance: most movies take under ten.
 */
const PRECISIONS = [
  { things: 32, texts: 40, work: 40 },
  { things: 4, texts: 4, work: 150 },
  { things: 1, texts: 1, work: 2000 },
];

export function infer(program: Program): Inference {
  let size = libraryOf(program.movie.stage).reduce(
    (sum, symbol) => sum + 10 + placementsIn(symbol).length,
    0,
  );
  for (const tree of program.trees.values()) walk(tree, () => ++size > 0);
  for (const precision of PRECISIONS) {
    try {
      return new Inference(program, { ...precision, work: LEAST_WORK + precision.work * size });
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
    }
  }
  throw new SwfError(
    "Its scripts' values are too entangled to follow in a time that fits their size",
  );
}

export class Inference {
  readonly version: number;
  readonly classes: Classes;
  readonly bindings: Bindings;
  readonly locals: Locals;
  readonly world: World;
  readonly operations: Operations;
  readonly stage: StageThings;
  readonly natives: Natives;
  readonly scopes: Scopes;
  readonly classModel: ClassModel;
  readonly flow: ValueFlow;
  readonly effects: Effects;
  readonly presence: Presence;
  readonly zeros: Zeros;
  readonly assumptions: Assumptions;

  private readonly accessors = new Set<Routine>();
  private readonly reclassed = new Set<Thing>();
  private settled = 0;

  constructor({ movie, trees, classes, names, spell }: Program, precision: Precision) {
    this.version = movie.version;
    this.classes = classes;
    this.bindings = new Bindings(movie.version, [...trees.values()]);
    this.locals = new Locals(this.bindings, [...trees.values()]);
    this.world = new World(names, spell, precision, !!movie.others?.length || !!movie.isLoaded);
    this.operations = new Operations(this.world);
    this.stage = new StageThings(this.operations, movie.stage, movie.isLoaded ?? false);
    this.natives = new Natives(this.operations, this.stage);
    this.scopes = new Scopes(this.operations, this.stage.roots);
    this.classModel = new ClassModel(this.operations, this.natives, this.stage.root);
    const free = this.freeNames(trees);
    this.flow = new ValueFlow({
      ...this,
      isFree: (name, { script }) => free.get(script.origin.symbol)?.has(name) ?? false,
    });

    for (const [script, tree] of trees) this.flow.addScript(script, tree, this.homeOf(script));
    this.classModel.furnish(classes.all, (literal) => this.flow.routines.get(literal) as Routine);
    if (movie.others) admitOthers(this.operations, this.stage, movie.others);
    this.settle();
    if (!movie.isLoaded) this.addFlashVars(flashVarsOf(this, trees.values()));
    this.addTextFields(() => true);
    this.addImplicitCalls();
    this.giveClasses();
    this.effects = new Effects(this);
    this.presence = new Presence(this);
    this.addTextFields((field, name) => this.presence.isSetOnArrival(field, name));
    this.zeros = findZeros(this, trees.values());
    this.addAbsence();
    this.noteNames();
    this.assumptions = assumptionsOf(this.world, this.flow);
  }

  /** Where nothing is known to flow, as in code that nothing calls, anything may. */
  kindOf(node: Node): Kind {
    return this.kindIn(this.flow.cellOf(node));
  }

  kindIn({ kinds }: Cell): Kind {
    return isOnly(kinds, UNSET) ? ANY : kinds & ANY;
  }

  /** What a member may be, if there is an object to look on. */
  foundKindOf(node: Node): Kind {
    return this.kindIn(this.flow.uses.get(node)?.found ?? this.flow.cellOf(node));
  }

  /** Flash's own spelling of a global that the node names, if nothing can have hidden or replaced it. */
  builtIn(node: Node): string | undefined {
    const use = this.flow.uses.get(node);
    const name =
      use?.lookup && !use.lookup.binding && this.version >= 5
        ? this.world.names.builtIn(use.name)
        : undefined;
    if (!use?.lookup || name === undefined || this.world.global.written.has(use.name))
      return undefined;
    const { withs, scope, isOpen } = use.lookup;
    const holders = [...withs.map(({ object }) => object), scope.timeline].flatMap(
      ({ things }) => things,
    );
    const isTaken = this.world.names.isAssigned(use.name) || this.world.names.isInstance(use.name);
    return isTaken && (isOpen || holders.some((thing) => thing.mayHave(use.name)))
      ? undefined
      : name;
  }

  /** Whether a movie of this version has one of Flash's globals. */
  hasGlobal(written: string): boolean {
    const name = this.world.names.builtIn(written) ?? '';
    return API_GLOBALS.has(name) && (apiMembers(GLOBAL).get(name)?.since ?? 5) <= this.version;
  }

  /** Whether no variable can hide the first name of the path to a class. */
  isUnhidden(node: Node): boolean {
    let head = node;
    while ('object' in head && 'name' in head) head = head.object;
    const lookup = this.flow.uses.get(head)?.lookup;
    if (this.flow.keyword(head) || !lookup) return !this.bindings.of(head);
    const holders = [...lookup.withs.map(({ object }) => object), lookup.scope.timeline].flatMap(
      ({ things }) => things,
    );
    const isOnRoot = this.classes.namedBy(node)?.path[0] === '_root';
    const isOther = (thing: Thing): boolean => thing !== this.stage.root;
    if (lookup.binding || lookup.isOpen) return false;
    if (isOnRoot)
      return (
        !lookup.scope.timeline.things.some(isOther) &&
        !holders.some((thing) => isOther(thing) && thing.mayHave(lookup.name))
      );
    return !holders.some((thing) => thing.written.has(lookup.name));
  }

  isAccessor(routine: Routine): boolean {
    return this.accessors.has(routine);
  }

  /** Whether a clip has `MovieClip`'s methods, whatever class it is given. */
  keepsApi(thing: Thing): boolean {
    return thing === this.world.anyClip ? this.reclassed.size === 0 : !this.reclassed.has(thing);
  }

  /** Whether a script may have put something else in place of one of Flash's methods. */
  replaces(thing: Thing, name: string): boolean {
    const slot = thing.reader(name);
    this.world.solve();
    return (
      !isOnly(slot.kinds, FUNCTION | UNSET) || slot.things.some(({ sort }) => sort !== 'native')
    );
  }

  private homeOf({ origin }: SourceScript): Cell {
    const symbol = origin.kind === 'instance' ? origin.placement.symbol : origin.symbol;
    const isOnHolder = origin.kind === 'instance' && symbol.kind !== 'clip';
    const home = this.world.cell();
    for (const timeline of this.stage.timelinesOf(isOnHolder ? origin.symbol : symbol))
      home.addThing(this.stage.thingOf(timeline) as Thing);
    // An exported button runs on whichever clip it is attached to.
    if (origin.kind === 'button')
      this.stage
        .thingOf(symbol)
        ?.reader('_parent')
        .onThing((parent) => parent.kind === CLIP && home.addThing(parent));
    return home;
  }

  /** For each symbol, the variables that its scripts use and no function has declared. */
  private freeNames(trees: ReadonlyMap<SourceScript, Script>): Map<object, Set<string>> {
    const free = new Map<object, Set<string>>();
    for (const [{ origin }, tree] of trees) {
      const names = setIn(free, origin.symbol);
      walk(tree, (node) => {
        const written = this.bindings.of(node) ? undefined : variableIn(node);
        if (written) names.add(textOf(written) ?? '');
        return true;
      });
    }
    return free;
  }

  private settle(): void {
    const { world } = this;
    world.solve();
    while (this.settled < world.things.length) {
      const first = this.settled;
      this.settled = world.things.length;
      this.natives.callHandlers(first);
    }
  }

  private addFlashVars(names: Iterable<string>): void {
    const { world } = this;
    const [root, text] = [world.cell().addThing(this.stage.root), world.cell().addText(ANY_TEXT)];
    for (const name of names) this.operations.write(root, name, text);
    this.settle();
  }

  /** A field sets its variable when it is typed in or given text, or else when it first shows, if nothing has. */
  private addTextFields(isSetFirst: (field: Thing, rootVariable: string) => boolean): void {
    const { stage, world } = this;
    const text = world.cell().addText(ANY_TEXT);
    for (const symbol of stage.library) {
      const field = stage.thingOf(symbol);
      if (symbol.kind !== 'textField' || !symbol.variable || !field) continue;
      const timeline = field.reader('_parent');
      const isEdited = symbol.input || (stage.mayBe(field, 'given text') && field.mayHave('_name'));
      const write = (owners: Cell, name: string): void =>
        owners.onThing((owner) => {
          const isKept = !symbol.text || (owner === stage.root && isSetFirst(field, name));
          if (isEdited || !isKept) this.operations.write(world.cell().addThing(owner), name, text);
        });
      const scope = { chain: [], timeline, routine: { self: timeline } } as unknown as Scope;
      this.scopes.resolve(
        scope,
        world.spell(symbol.variable),
        ({ name }) => write(timeline, name),
        write,
      );
    }
    this.settle();
  }

  /** Reading or setting a name may call its getter or setter, and making a clip calls its constructor. */
  private addImplicitCalls(): void {
    const { flow, natives, stage } = this;
    for (const [key, routines] of natives.accessors) {
      for (const routine of routines) {
        this.accessors.add(routine);
        routine.isImplicit ||= !isExact(key);
        // An init object may set it too.
        routine.isHandler ||= (routine.self.kinds & CLIP) !== 0;
      }
    }
    for (const routine of flow.routines.values()) {
      for (const site of routine.sites) {
        const made = site.natives.some(([name]) => /^(attachMovie|duplicateMovieClip)$/.test(name));
        const cell =
          made &&
          (flow.given.get(site.node) ??
            (site.node.kind === 'call' ? flow.cellOf(site.node) : undefined));
        const clips = cell
          ? cell.things
          : made
            ? site.natives.flatMap(([, receiver]) => receiver ?? [])
            : [];
        const all = clips.includes(this.world.anyClip) ? [...natives.registered.keys()] : clips;
        for (const one of all.flatMap((clip) => [...(natives.registered.get(clip) ?? [])]))
          if (one.routine) site.callees.add(one.routine);
      }
      if (natives.accessors.size > 0) this.addAccessorSites(routine);
    }
    for (const thing of this.world.things)
      if (thing.sort === 'clip' && stage.mayBe(thing, 'reclassed')) this.reclassed.add(thing);
  }

  private addAccessorSites(routine: Routine): void {
    const { flow } = this;
    const { body } = routine.frame;
    const targets = new Set<Node>();
    walk(body, (node) => {
      if (node.kind === 'assign') targets.add(node.target);
      const use = targets.has(node)
        ? undefined
        : flow.uses.get(node.kind === 'assign' ? node.target : node);
      const holders = use?.receiver
        ? flow.cellOf(use.receiver).things
        : (use?.lookup?.scope.timeline.things ?? []);
      const isMet = ({ self, parameters }: Routine): boolean =>
        parameters.length > 0 === (node.kind === 'assign') &&
        holders.some(
          (thing) =>
            thing.sort === 'wild' ||
            self.things.some((one) => one === thing || one.sort === 'wild'),
        );
      const callees =
        use && !use.lookup?.binding
          ? [...(this.natives.accessors.get(use.name) ?? [])].filter(isMet)
          : [];
      if (callees.length > 0 && !flow.sites.has(node)) {
        const site: Site = {
          node,
          callees: new Set(callees),
          callbacks: new Set(),
          natives: [],
          isWild: false,
        };
        flow.sites.set(node, site);
        routine.sites.push(site);
      }
      return node === body || node.kind !== 'function';
    });
  }

  /** A symbol that an init action gives one class is an instance of that class. */
  private giveClasses(): void {
    const { stage, natives, world } = this;
    const sure = new Set<Thing>();
    for (const { script, sites, frame } of this.flow.routines.values()) {
      const atTop = new Set(
        frame.body.body.map((statement) => statement.kind === 'expression' && statement.expression),
      );
      for (const { node, natives: called } of script.origin.kind === 'init' &&
      frame.body.kind === 'script'
        ? sites
        : []) {
        const name = 'args' in node && node.args[0] && textOf(node.args[0]);
        if (name && atTop.has(node) && called[0]?.[0] === 'registerClass')
          for (const clip of stage.exported(name)) sure.add(clip);
      }
    }
    const isClipClass = (thing: Thing, depth = 0): boolean =>
      thing.api === 'MovieClip' ||
      (depth < 16 &&
        thing.bases.some(
          (base) =>
            base.sort === 'prototype' &&
            base !== world.anyClip.wildWrites &&
            isClipClass(base, depth + 1),
        ));
    for (const [clip, classes] of natives.registered) {
      const [only, other] = classes;
      if (
        ![...classes].every((one) =>
          one.reader('prototype').things.some((prototype) => isClipClass(prototype)),
        )
      )
        this.reclassed.add(clip);
      if (!only || other || !sure.has(clip)) continue;
      clip.routine = only.routine;
      if (only.shape && !this.reclassed.has(clip))
        Object.assign(clip, {
          shape: only.shape,
          sureBase: this.classModel.of(only.shape).prototype,
        });
    }
  }

  private noteNames(): void {
    const { flow, world } = this;
    for (const { name, receiver, lookup } of flow.uses.values()) {
      const isOnTimeline = lookup?.reachesTimeline && !world.global.mayHave(name);
      const holders = receiver
        ? flow.cellOf(receiver)
        : isOnTimeline
          ? lookup.scope.timeline
          : undefined;
      if (name) for (const thing of holders?.things ?? []) thing.named.add(name);
    }
  }

  private addAbsence(): void {
    const { flow, presence, stage } = this;
    for (const routine of flow.routines.values()) {
      if (routine.outer && presence.mayHalt(routine)) routine.result.add(UNSET);
      if (!presence.isHomeLive(routine))
        for (const cell of flow.ownProperties.get(routine) ?? []) cell.add(UNSET);
    }
    for (const node of presence.reads) {
      const use = flow.uses.get(node);
      if (!use) continue;
      const isClass = !this.bindings.of(node) && this.classes.namedBy(node);
      if (!presence.isSure(node)) use.found.add(this.zeros.reads.has(node) ? INTEGER : UNSET);
      if (!presence.isSure(node) && isClass && !('args' in node))
        use.found.flowTo(flow.cellOf(node));
      if (!presence.stale.has(node)) continue;
      flow.given.get(node)?.add(UNSET);
      if (node.kind === 'call' && use.lookup?.reachesTimeline && !this.builtIn(node))
        flow.cellOf(node).add(UNSET);
      // Code that has outlived its clip reads the root's variables in their place.
      if (use.lookup?.reachesTimeline && stage.root.written.has(use.name))
        stage.root.reader(use.name).flowTo(use.found);
    }
    this.settle();
  }
}
