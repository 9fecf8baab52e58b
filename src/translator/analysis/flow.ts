/** What following a movie's values finds out about each node of its scripts. */
import type { Classes } from '../simplify/classes';
import { CLIP_PROPERTIES, type Expression, type MethodCall, type Node } from '../tree';
import { textOf } from '../walk';
import { type Bindings, variableIn } from './bindings';
import type { Cell } from './cells';
import type { ClassModel } from './class-things';
import { ENUMERATED } from './kinds';
import type { Locals } from './locals';
import { nameIn } from './name-index';
import type { Natives } from './natives';
import type { Operations } from './operations';
import { type Pattern } from './patterns';
import type { Routine, Site } from './routines';
import type { Lookup, Scope, Scopes } from './scopes';
import type { StageThings } from './stage';
import type { World } from './world';

/** The use of a name that is spelt out: a member's, or a variable's. */
export interface Use {
  readonly name: string;
  /** What is under the name, if there is anything to look on. */
  readonly found: Cell;
  readonly receiver?: Expression;
  readonly lookup?: Lookup;
}

export interface FlowParts {
  readonly operations: Operations;
  readonly natives: Natives;
  readonly stage: StageThings;
  readonly scopes: Scopes;
  readonly bindings: Bindings;
  readonly locals: Locals;
  readonly classes: Classes;
  readonly classModel: ClassModel;
  /** Whether the scripts of a routine's timeline use a variable of this name. */
  readonly isFree: (name: string, routine: Routine) => boolean;
}

/** Whether it calls its object, and no method of it. */
export function isNameless({ name }: MethodCall): boolean {
  return name.kind === 'literal' && (name.value === undefined || name.value === '');
}

export function propertyName(index: Expression): string | undefined {
  return index.kind === 'literal' && typeof index.value === 'number'
    ? CLIP_PROPERTIES[index.value]
    : undefined;
}

export class Flow {
  readonly routines = new Map<Node, Routine>();
  readonly uses = new Map<Node, Use>();
  readonly sites = new Map<Node, Site>();
  /** Where the variables of each `with` and `tellTarget` block are. */
  readonly blocks = new Map<Node, Scope>();
  /** The assignments, and the reads and calls, whose names inference does not follow everywhere. */
  readonly blindWrites = new Set<Node>();
  readonly blindReads = new Set<Node>();

  /** The computed names under which scripts may read from clips. */
  readonly clipKeys = new Set<Pattern>();

  /** What `getProperty` gives in each routine. */
  readonly ownProperties = new Map<Routine, Cell[]>();
  /** What each call may find to call. */
  readonly callees = new Map<Node, Cell>();
  /** What each method call gives, if there is an object to call it on. */
  readonly given = new Map<Node, Cell>();

  protected readonly world: World;
  protected readonly cells = new Map<Node, Cell>();
  protected readonly unused = new Set<Node>();

  constructor(protected readonly parts: FlowParts) {
    this.world = parts.operations.world;
  }

  cellOf(node: Node): Cell {
    return this.cells.get(node) as Cell;
  }

  /**
   * Whether a blind name is one that a script has put together. `for…in` meets every member, and is taken
   * to look at it, copy it to its like, or clear it for good.
   */
  isPutTogether(node: Node): boolean {
    const name = nameIn(node);
    return name !== undefined && !(this.cellOf(name).kinds & ENUMERATED);
  }

  isUsed(node: Node): boolean {
    return !this.unused.has(node);
  }

  /** Lets a node that the translator makes stand for a call that gives the same. */
  standIn<Made extends Node>(made: Made, call: Node): Made {
    this.cells.set(made, this.cellOf(call));
    this.uses.set(made, { name: '', found: this.given.get(call) ?? this.cellOf(call) });
    return made;
  }

  /** `this`, `_root`, `_global`, `super` or `arguments`, where the node means that. */
  keyword(node: Node): string | undefined {
    const { isRootFixed } = this.parts.stage;
    if (node.kind === 'preloaded')
      return node.name === '_root' && !isRootFixed ? undefined : node.name;
    const { version, names } = this.world;
    const written = this.parts.bindings.of(node) || version < 5 ? undefined : variableIn(node);
    const name = written && textOf(written);
    if (name === 'this' || name === 'super' || name === 'arguments') return name;
    if (name !== '_root' && (name !== '_global' || version < 6)) return undefined;
    return names.isAssigned(name) || (name === '_root' && !isRootFixed) ? undefined : name;
  }
}
