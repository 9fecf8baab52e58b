/** What looking a name up does to cells: through `with` objects, functions, a timeline and `_global`. */
import type { With } from '../tree';
import type { Binding, Frame } from './bindings';
import type { Cell } from './cells';
import { CLIP, OBJECT, STORED, UNSET } from './kinds';
import type { Operations } from './operations';
import { ANY_TEXT, type Pattern, isExact, overlap } from './patterns';
import type { Call, Routine } from './routines';
import type { Thing } from './things';
import type { World } from './world';

export interface WithObject {
  readonly statement: With;
  readonly object: Cell;
}

export interface Scope {
  readonly routine: Routine;
  /** What comes before the timeline, innermost first. */
  readonly chain: readonly (WithObject | Frame)[];
  readonly timeline: Cell;
  /** `tellTarget` or a bare `setTarget` has chosen the timeline. */
  readonly isRetargeted: boolean;
  /** What the timeline's actions work on. */
  readonly target: Cell;
}

/** The places where one name may be found, in the order in which Flash tries them. */
export interface Lookup {
  readonly name: string;
  readonly scope: Scope;
  readonly withs: readonly WithObject[];
  readonly binding: Binding | undefined;
  /** It may get as far as the timeline. */
  readonly reachesTimeline: boolean;
  /** A variable with a computed name may hide it. */
  readonly isOpen: boolean;
}

export class Scopes {
  private readonly world: World;
  private readonly variables = new Map<Binding, Cell>();
  private readonly globalCell: Cell;

  constructor(
    private readonly operations: Operations,
    private readonly roots: Cell,
  ) {
    this.world = operations.world;
    this.globalCell = this.world.cell().addThing(this.world.global);
  }

  cellOf(binding: Binding): Cell {
    const cell = this.variables.get(binding) ?? this.world.cell(STORED);
    this.variables.set(binding, cell);
    return cell;
  }

  /** `isEarly` says that the function's own variable may not have been declared yet. */
  lookUp(scope: Scope, name: string, isEarly = false): Lookup {
    const withs: WithObject[] = [];
    let isOpen = false;
    for (const link of scope.chain) {
      if ('statement' in link) withs.push(link);
      else {
        const binding = link.variables.get(name);
        if (binding) return { name, scope, withs, binding, reachesTimeline: isEarly, isOpen };
        isOpen ||= link.isOpen;
      }
    }
    return { name, scope, withs, binding: undefined, reachesTimeline: true, isOpen };
  }

  read(lookup: Lookup, into: Cell): void {
    for (const holder of this.holdersIn(lookup)) this.operations.read(holder, lookup.name, into);
    if (lookup.binding) this.cellOf(lookup.binding).flowTo(into);
  }

  call(lookup: Lookup, call: Call, found: Cell): void {
    for (const holder of this.holdersIn(lookup))
      this.operations.callMethod(holder, lookup.name, call, found);
    if (!lookup.binding) return;
    this.cellOf(lookup.binding).flowTo(found);
    this.operations.callValue(this.cellOf(lookup.binding), undefined, call);
  }

  /** An object of `with` takes the value only if it has the name already. */
  write(
    { name, withs, binding, reachesTimeline, scope }: Lookup,
    value: Cell,
    onBlind?: () => void,
  ): void {
    for (const { object } of withs) {
      object.onThing((thing) => {
        let isLinked = false;
        thing.reader(name).onKinds(() => {
          if (!isLinked)
            this.operations.write(this.world.cell().addThing(thing), name, value, onBlind);
          isLinked = true;
        });
      });
    }
    if (binding) value.flowTo(this.cellOf(binding));
    if (reachesTimeline) this.operations.write(scope.timeline, name, value, onBlind);
  }

  /**
   * Calls back for all that a path or a computed name may mean: with a look-up for a lone name, and else
   * with the objects that the path leads to and its last name.
   */
  resolve(
    scope: Scope,
    path: Pattern,
    onName: (lookup: Lookup) => void,
    onMember: (owners: Cell, key: Pattern) => void,
  ): void {
    const { world } = this;
    const at = Math.max(path.lastIndexOf(':'), world.version < 5 ? -1 : path.lastIndexOf('.'));
    if (at >= 0)
      return onMember(this.follow(scope, path.slice(0, at)), world.spell(path.slice(at + 1)));
    if (path === ANY_TEXT) onMember(this.follow(scope, path), path);
    this.resolveName(scope, path, onName);
  }

  /** The objects that a path such as `/hero/arm` or `_root.hero` may lead to. */
  follow(scope: Scope, path: Pattern): Cell {
    const { world, operations } = this;
    let here: Cell | undefined = path.startsWith('/') ? this.roots : undefined;
    for (const step of path.replaceAll('..', '/_parent').split(/[/:.]/).filter(Boolean)) {
      const [next, key] = [world.cell(), world.spell(step)];
      if (here) operations.read(here, key, next);
      else if (key === 'this') scope.routine.self.flowTo(next);
      else this.readName(scope, key, next);
      // Text of which nothing is known may be a path of its own.
      if (key === ANY_TEXT) next.add(CLIP | OBJECT).addThing(world.anyClip);
      here = next;
    }
    return here ?? scope.timeline;
  }

  /** The clips that an action means by a value: a clip itself, or a path from `start`. */
  targetsOf(scope: Scope, value: Cell, start = scope.target): Cell {
    const { world } = this;
    const targets = world.cell();
    const keep = (thing: Thing): unknown =>
      (thing.kind === CLIP || thing.sort === 'placed') && targets.addThing(thing);
    const from = { ...scope, chain: [], timeline: start };
    value.onThing(keep);
    world.onKey(value, (path) => this.follow(from, path).onThing(keep));
    return targets.add(UNSET);
  }

  private resolveName(scope: Scope, key: Pattern, onName: (lookup: Lookup) => void): void {
    const lookup = this.lookUp(scope, key);
    onName(lookup);
    if (lookup.binding) lookup.binding.isExposed = true;
    for (const link of isExact(key) ? [] : scope.chain) {
      for (const name of 'variables' in link ? link.variables.keys() : [])
        if (overlap(key, name)) this.resolveName(scope, name, onName);
    }
  }

  private readName(scope: Scope, key: Pattern, into: Cell): void {
    this.resolveName(scope, key, (lookup) => this.read(lookup, into));
  }

  private holdersIn({ name, withs, reachesTimeline, scope }: Lookup): Cell[] {
    const { names } = this.world;
    const objects = withs.map(({ object }) => object);
    if (!reachesTimeline) return objects;
    const isOnlyGlobal =
      names.builtIn(name) !== undefined && !names.isAssigned(name) && !names.isInstance(name);
    return isOnlyGlobal ? [this.globalCell] : [...objects, scope.timeline, this.globalCell];
  }
}
