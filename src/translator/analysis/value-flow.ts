/** Gives every expression a cell, and connects the cells as values flow when the scripts run. */
import { addTo } from '../../swf/read/tidy';
import type { Classes } from '../simplify/classes';
import type { SourceScript } from '../source';
import {
  type Assignment,
  type Binary,
  CLIP_PROPERTIES,
  type Call as FunctionCall,
  type Command,
  type Expression,
  type FunctionLiteral,
  type Intrinsic,
  type MethodCall,
  type Node,
  type Primitive,
  type Script,
  type Statement,
} from '../tree';
import { childrenOf, isSameRead, textOf } from '../walk';
import { type Binding, type Bindings, setsTarget, variableIn } from './bindings';
import type { Cell } from './cells';
import type { ClassModel } from './class-things';
import { fallsOffEnd } from './control-flow';
import {
  BOOLEAN,
  CLIP,
  ENUMERATED,
  INTEGER,
  NULL,
  STORED,
  STRING,
  UNDEFINED,
  UNSET,
  asNumberKind,
  kindOfValue,
} from './kinds';
import type { Locals } from './locals';
import { isPath, lastName } from './name-index';
import type { Natives } from './natives';
import type { Operations } from './operations';
import { ANY_TEXT, DIGITS, EVERY_NAME, type Pattern, joinPatterns, patternOf } from './patterns';
import { KINDS_OF_INTRINSICS, kindOfBinary } from './results';
import type { Call, Routine, Site } from './routines';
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

const PLAYHEAD = /^(play|stop|nextFrame|prevFrame|goto\w+|call)$/;

/** Whether it calls its object, and no method of it. */
export function isNameless({ name }: MethodCall): boolean {
  return name.kind === 'literal' && (name.value === undefined || name.value === '');
}

export class ValueFlow {
  readonly routines = new Map<Node, Routine>();
  readonly uses = new Map<Node, Use>();
  readonly sites = new Map<Node, Site>();
  /** Where the variables of each `with` and `tellTarget` block are. */
  readonly blocks = new Map<Node, Scope>();
  /** The assignments, and the reads and calls, whose names inference does not follow everywhere. */
  readonly blindWrites = new Set<Node>();
  readonly blindReads = new Set<Node>();

  /** What `getProperty` gives in each routine. */
  readonly ownProperties = new Map<Routine, Cell[]>();
  /** What each call may find to call. */
  readonly callees = new Map<Node, Cell>();
  /** What each method call gives, if there is an object to call it on. */
  readonly given = new Map<Node, Cell>();

  private readonly world: World;
  private readonly cells = new Map<Node, Cell>();
  private readonly unused = new Set<Node>();
  private readonly constants = new Map<Primitive, Cell>();
  private readonly thrown: Cell;
  /** The variables of the `for…in` loops round the present statement. */
  private readonly enumerations: { key: Expression; object: Expression }[] = [];
  private scope!: Scope;

  constructor(private readonly parts: FlowParts) {
    this.world = parts.operations.world;
    this.thrown = this.world.cell(STORED);
  }

  cellOf(node: Node): Cell {
    return this.cells.get(node) as Cell;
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

  addScript(script: SourceScript, tree: Script, home: Cell): void {
    const routine = this.routineFor(tree, undefined, script, home);
    home.flowTo(routine.self);
    this.region(
      { routine, chain: [], timeline: home, isRetargeted: false, target: home },
      tree.body,
    );
  }

  private routineFor(
    body: Script | FunctionLiteral,
    outer: Routine | undefined,
    script: SourceScript,
    home: Cell,
  ): Routine {
    const { world } = this;
    const frame = this.parts.bindings.frameOf(body);
    const parameters = frame.parameters.map((one) =>
      one ? this.parts.scopes.cellOf(one) : world.cell(),
    );
    const flags = { isHandler: false, isImplicit: false };
    const routine = {
      frame,
      outer,
      script,
      parameters,
      home,
      self: world.cell(),
      result: world.cell(STORED),
      sites: [],
      ...flags,
    };
    this.routines.set(body, routine);
    return routine;
  }

  private addFunction(literal: FunctionLiteral): Cell {
    const { world, scope } = this;
    const isClosure = world.version >= 6;
    const home = isClosure ? scope.routine.home : world.cell();
    const routine = this.routineFor(literal, scope.routine, scope.routine.script, home);
    // In SWF 5 a function runs on the clip on which it is called, or else on its caller's.
    if (!isClosure) {
      scope.routine.home.flowTo(home);
      routine.self.onThing((thing) => home.addThing(thing.kind === CLIP ? thing : world.anyClip));
      routine.self.onKinds((kinds) => kinds & UNSET && home.addThing(world.anyClip));
    }
    routine.thing = world.make('function', 'FlashFunction');
    routine.thing.routine = routine;
    routine.thing.definite.add('prototype');
    if (fallsOffEnd(literal)) routine.result.add(UNDEFINED);
    const around = isClosure ? scope : { chain: [], timeline: home, isRetargeted: false };
    const enumerations = this.enumerations.splice(0);
    this.region(
      { ...around, routine, chain: [routine.frame, ...around.chain], target: home },
      literal.body,
    );
    this.enumerations.push(...enumerations);
    return world.cell().addThing(routine.thing);
  }

  /** Statements in which bare actions may change the target. */
  private region(scope: Scope, body: readonly Statement[]): void {
    this.within(setsTarget(body) ? this.retargeted(scope, scope.routine.home) : scope, body);
  }

  /** Where there is no such clip, variables are the root's. */
  private retargeted(scope: Scope, targets: Cell): Scope {
    const [timeline, target] = [this.world.cell(), this.world.cell()];
    this.parts.stage.roots.flowTo(timeline);
    targets.flowTo(target);
    target.flowTo(timeline);
    return { ...scope, timeline, target, isRetargeted: true };
  }

  private within(scope: Scope, body: readonly Statement[]): void {
    const outer = this.scope;
    this.scope = scope;
    for (const statement of body) this.statement(statement);
    this.scope = outer;
  }

  private statement(node: Statement): void {
    const { scope, world, parts } = this;
    switch (node.kind) {
      case 'expression':
        this.unused.add(node.expression);
        return void this.value(node.expression);
      case 'command':
        return this.command(node);
      case 'var':
        return this.store(node, node.value ? this.value(node.value) : world.cell(UNSET));
      case 'functionDeclaration':
        return this.store(node, this.value(node.function));
      case 'return':
        return this.value(node.value).flowTo(scope.routine.result);
      case 'throw':
        return this.value(node.value).flowTo(this.thrown);
      case 'forIn': {
        const keys = world.cell(STRING | ENUMERATED);
        this.value(node.object).onThing((thing) => thing.keys.flowTo(keys));
        this.store(node.key, keys);
        this.enumerations.push(node);
        this.within(scope, node.body);
        return void this.enumerations.pop();
      }
      case 'try':
        if (node.handler) this.store(node.handler.caught, this.thrown);
        return this.within(scope, [
          ...node.body,
          ...(node.handler?.body ?? []),
          ...(node.finalizer ?? []),
        ]);
      case 'with': {
        const inner = {
          ...scope,
          chain: [{ statement: node, object: this.value(node.object) }, ...scope.chain],
        };
        this.blocks.set(node, inner);
        return this.region(inner, node.body);
      }
      case 'tellTarget': {
        const inner = this.retargeted(
          scope,
          parts.scopes.targetsOf(scope, this.value(node.target), scope.routine.home),
        );
        this.blocks.set(node, inner);
        return this.within(inner, node.body);
      }
      default:
        for (const child of childrenOf(node)) {
          if (STATEMENTS.has(child.kind)) this.statement(child as Statement);
          else this.value(child as Expression);
        }
    }
  }

  private command(node: Command): void {
    const { scope, world, parts } = this;
    const args = node.operands.map((operand) => this.value(operand));
    const [first = world.cell(), second = world.cell()] = args;
    const act = (name: string, targets: Cell, given: Cell[] = []): void => {
      const call = { args: given, site: this.siteFor(node) };
      targets.onThing((thing) => parts.natives.run('MovieClip', name, thing, call));
    };
    if (PLAYHEAD.test(node.name))
      return act(node.name.replace(/^goto.*/, 'gotoAndStop'), scope.target, args);
    switch (node.name) {
      case 'setTarget':
        return parts.scopes.targetsOf(scope, first, scope.routine.home).flowTo(scope.target);
      case 'duplicateMovieClip':
        return act(node.name, parts.scopes.targetsOf(scope, first), [second]);
      case 'removeMovieClip':
        return act(node.name, parts.scopes.targetsOf(scope, first));
      case 'loadMovie':
      case 'loadVariables':
        return act(node.name, parts.scopes.targetsOf(scope, second), [first]);
      case 'extends': {
        const [prototype, bases] = [world.make('prototype'), world.cell()];
        parts.operations.read(second, 'prototype', bases);
        parts.operations.inheritFrom(prototype, bases);
        for (const name of ['constructor', '__constructor__']) second.flowTo(prototype.store(name));
        return parts.operations.write(first, 'prototype', world.cell().addThing(prototype));
      }
      case 'push':
        return first.flowTo(this.thrown);
      case 'pushKeys':
        return first.onThing((thing) => thing.keys.flowTo(this.thrown.add(NULL)));
    }
  }

  private siteFor(node: Node): Site {
    const site = {
      node,
      callees: new Set<Routine>(),
      callbacks: new Set<Routine>(),
      natives: [],
      isWild: false,
    };
    this.sites.set(node, site);
    this.scope.routine.sites.push(site);
    return site;
  }

  private value(node: Expression): Cell {
    const cell = this.cells.get(node) ?? this.evaluate(node);
    this.cells.set(node, cell);
    return cell;
  }

  private evaluate(node: Expression): Cell {
    const { world, parts } = this;
    switch (node.kind) {
      case 'literal':
        return this.constant(node.value);
      case 'local':
      case 'variable':
      case 'preloaded':
      case 'member':
      case 'property':
        return this.load(node);
      case 'assign':
        return this.assignment(node);
      case 'postfix': {
        const before = this.value(node.target);
        this.store(node.target, this.numberFrom(before, INTEGER));
        return before;
      }
      case 'unary': {
        const operand = this.value(node.operand);
        if (node.operator === 'typeof') return world.cell(STRING);
        return node.operator === '!' ? world.cell(BOOLEAN) : this.numberFrom(operand, INTEGER);
      }
      case 'binary':
        return this.binary(node);
      case 'logical':
        return this.union(node.left, node.right);
      case 'conditional':
        this.value(node.test);
        return this.union(node.then, node.otherwise);
      case 'function':
        return this.addFunction(node);
      case 'array':
        // The functions of a class are not elements of anything.
        if (!parts.classes.definitions.has(node))
          return world.cell().addThing(world.arrayOf(this.union(...node.elements).add(STORED)));
        node.elements.forEach((element) => this.value(element));
        return world
          .cell()
          .addThing(parts.classModel.of(parts.classes.definitions.get(node) as never).statics);
      case 'object': {
        const record = world.make('record');
        const made = world.cell().addThing(record);
        for (const { name, value } of node.entries) {
          const given = this.value(value);
          this.onName(name, (key) => parts.operations.write(made, key, given));
          if (textOf(name) !== undefined) record.definite.add(textOf(name) ?? '');
        }
        return made;
      }
      case 'delete':
        this.remove(node.target);
        return world.cell(BOOLEAN);
      case 'intrinsic':
        return this.intrinsic(node);
      default:
        return this.call(node);
    }
  }

  private constant(value: Primitive): Cell {
    const cell = this.constants.get(value) ?? this.world.cell(kindOfValue(value));
    this.constants.set(value, cell);
    return typeof value === 'string' ? cell.addText(patternOf(value)) : cell;
  }

  private union(...nodes: Expression[]): Cell {
    const cell = this.world.cell();
    for (const node of nodes) this.value(node).flowTo(cell);
    return cell;
  }

  private numberFrom(operand: Cell, also = 0): Cell {
    const cell = this.world.cell(also);
    operand.onKinds((kinds) => cell.add(asNumberKind(kinds, this.world.version)));
    return cell;
  }

  private binary(node: Binary): Cell {
    const { world } = this;
    const [left, right, cell] = [this.value(node.left), this.value(node.right), world.cell()];
    let isJoining = false;
    const update = (): void => {
      cell.add(kindOfBinary(node, left.kinds, right.kinds, world.version));
      if (isJoining || !(cell.kinds & STRING) || node.operator === '/') return;
      isJoining = true;
      const [starts, ends]: [Pattern[], Pattern[]] = [[], []];
      this.onText(
        left,
        (start) =>
          starts.push(start) && ends.forEach((end) => cell.addText(joinPatterns(start, end))),
      );
      this.onText(
        right,
        (end) =>
          ends.push(end) && starts.forEach((start) => cell.addText(joinPatterns(start, end))),
      );
    };
    left.onKinds(update);
    right.onKinds(update);
    update();
    return cell;
  }

  /** As `World.onKey`, but a clip gives its path. */
  private onText(cell: Cell, react: (text: Pattern) => void): void {
    let isClip = false;
    this.world.onKey(cell, react);
    cell.onKinds((kinds) => kinds & CLIP && !isClip && (isClip = true) && react(ANY_TEXT));
  }

  private intrinsic({ name, operands }: Intrinsic): Cell {
    const { world } = this;
    const [first = world.cell(UNDEFINED), second] = operands.map((operand) => this.value(operand));
    if (name === 'Number') return this.numberFrom(first);
    if (name === 'pop') return this.thrown.add(UNSET);
    const cell = world.cell(KINDS_OF_INTRINSICS[name]);
    if (name === 'cast') second?.flowTo(cell.add(NULL));
    else if (name === 'String') this.onText(first, (text) => cell.addText(text));
    else if (cell.kinds & STRING) cell.addText(ANY_TEXT);
    return name === 'String' ? cell.add(STRING) : cell;
  }

  private onName(name: Expression, react: (key: Pattern) => void): void {
    const [cell, text] = [this.value(name), textOf(name)];
    if (text === undefined) this.world.onKey(cell, react);
    else react(/^\d+$/.test(text) ? DIGITS : text);
  }

  /** The look-up of a variable whose name is spelt out, and is no path. */
  private lookupFor(node: Node): Lookup | undefined {
    const written = variableIn(node);
    const name = node.kind === 'preloaded' ? node.name : written && textOf(written);
    if (name === undefined || isPath(name)) return undefined;
    const scope =
      node.kind === 'preloaded'
        ? { ...this.scope, chain: [], timeline: this.scope.routine.home }
        : this.scope;
    const { names } = this.world;
    const { locals, bindings, isFree } = this.parts;
    const isShared = (): boolean =>
      locals.setUndeclared.has(bindings.of(node) as Binding) && names.isReadAsMember(name);
    const isEarly =
      locals.beforeDeclaration.has(node) &&
      (names.isInstance(name) || isFree(name, scope.routine) || isShared());
    return this.parts.scopes.lookUp(scope, name, isEarly);
  }

  private onVariable(
    node: Node,
    onName: (lookup: Lookup) => void,
    onMember: (owners: Cell, key: Pattern) => void,
  ): void {
    const { scope } = this;
    const written = variableIn(node) as Expression;
    const resolve = (path: Pattern): void => {
      if (lastName(path) === ANY_TEXT) this.blindReads.add(node);
      this.parts.scopes.resolve(scope, path, onName, onMember);
    };
    const [cell, text] = [this.value(written), textOf(written)];
    if (text === undefined) this.world.onKey(cell, resolve);
    else resolve(text);
  }

  private load(
    node: Extract<Expression, { kind: 'local' | 'variable' | 'preloaded' | 'member' | 'property' }>,
  ): Cell {
    const { world, parts, scope } = this;
    const { operations, scopes } = parts;
    const keyword = this.ofKeyword(node);
    if (keyword) return keyword;
    const binding = parts.bindings.of(node);
    const found = world.cell();
    if (binding && !parts.locals.afterAssignment.has(node)) found.add(UNSET);
    if (node.kind === 'local')
      return binding ? (scopes.cellOf(binding).flowTo(found), found) : found;
    if (node.kind === 'property') {
      const [name, targets] = [propertyName(node.index), this.value(node.target)];
      this.value(node.index);
      if (name === undefined) return world.outside;
      operations.read(scopes.targetsOf(scope, targets), name, found);
      addTo(this.ownProperties, scope.routine, found);
      return found.add(textOf(node.target) === '' && !scope.isRetargeted ? 0 : UNSET);
    }
    let result = found;
    if (node.kind === 'member') {
      const receiver = this.value(node.object);
      this.onName(node.name, (key) => operations.read(receiver, key, found));
      result = this.noteMember(node, found);
    } else {
      const lookup = this.lookupFor(node);
      if (lookup) this.uses.set(node, { name: lookup.name, found, lookup });
      if (lookup) scopes.read(lookup, found);
      else this.loadComputed(node, found.add(UNSET));
    }
    const shape = parts.classes.namedBy(node);
    return shape && !binding ? world.cell().addThing(parts.classModel.of(shape).statics) : result;
  }

  /** `eval` gives the clip for a clip or a path with slashes. */
  private loadComputed(node: Node, found: Cell): void {
    const { scope, parts } = this;
    this.onVariable(
      node,
      (lookup) => parts.scopes.read(lookup, found),
      (owners, key) => parts.operations.read(owners, key, found),
    );
    const name = this.value(variableIn(node) as Expression);
    name.onThing(
      (thing) => (thing.kind === CLIP || thing.sort === 'placed') && found.addThing(thing),
    );
    name.onText((path) => {
      const isToClip =
        path === 'this' || path === ANY_TEXT || (path.includes('/') && !path.includes(':'));
      if (isToClip) parts.scopes.follow(scope, path).flowTo(found);
    });
  }

  /** Gives the cell for the whole expression, which is undefined where the object is. */
  private noteMember(
    node: Extract<Expression, { object: Expression; name: Expression }>,
    found: Cell,
    given = found,
  ): Cell {
    const [name, result] = [textOf(node.name), this.world.cell()];
    this.uses.set(node, { name: name ?? '', found, receiver: node.object });
    if (name === undefined) found.add(UNSET);
    if (name === undefined)
      this.onName(
        node.name,
        (key) =>
          key === ANY_TEXT &&
          this.value(node.object).onThing(
            ({ sort }) => sort !== 'array' && sort !== 'foreign' && this.blindReads.add(node),
          ),
      );
    given.flowTo(result);
    this.parts.operations.skipIfMissing(this.value(node.object), result);
    return result;
  }

  private ofKeyword(node: Node): Cell | undefined {
    const { world } = this;
    const { routine } = this.scope;
    const { body } = routine.frame;
    const keyword = this.keyword(node);
    if (keyword === '_root') return world.cell().addThing(this.parts.stage.root);
    const isShifted = body.kind === 'function' && body.preloads.includes('_parent');
    if (keyword === '_global') return world.cell(isShifted ? UNSET : 0).addThing(world.global);
    if (body.kind === 'script') return keyword === 'this' ? routine.self : undefined;
    const isUnnamed =
      node.kind !== 'preloaded' &&
      [...body.preloads, ...body.suppresses].some((name) => name === keyword);
    if (keyword === 'this' && isUnnamed) return routine.home;
    if (keyword === 'this' || keyword === 'super') return routine.self;
    if (keyword !== 'arguments' || isUnnamed) return undefined;
    if (!routine.arguments) {
      routine.arguments = world.makeArray();
      if (routine.thing) routine.arguments.store('callee').addThing(routine.thing);
      world.outside.flowTo(routine.arguments.store('caller'));
    }
    return world.cell().addThing(routine.arguments);
  }

  private assignment({ target, value }: Assignment): Cell {
    const isPrototype = target.kind === 'member' && textOf(target.name) === 'prototype';
    const made = isPrototype && value.kind === 'assign' ? value.value : value;
    if (isPrototype && (made.kind === 'new' || made.kind === 'newMethod'))
      this.cells.set(made, this.call(made, true));
    const cell = this.value(value);
    if (!this.copies(target, value)) this.store(target, cell);
    return cell;
  }

  /** `to[key] = from[key]` in a loop over `from` gives each name its own value, and not all of them. */
  private copies(target: Expression, value: Expression): boolean {
    if (target.kind !== 'member' || value.kind !== 'member' || !isSameRead(target.name, value.name))
      return false;
    if (
      !this.enumerations.some(
        ({ key, object }) => isSameRead(key, value.name) && isSameRead(object, value.object),
      )
    )
      return false;
    this.value(target.name);
    this.uses.set(target, { name: '', found: this.world.cell(), receiver: target.object });
    this.value(target.object).onThing((copy) =>
      this.parts.operations.inheritFrom(copy, this.value(value.object), () =>
        this.blindWrites.add(target),
      ),
    );
    return true;
  }

  private store(place: Node, value: Cell): void {
    const { operations, scopes, bindings } = this.parts;
    const onBlind = (): unknown => this.blindWrites.add(place);
    const write = (owners: Cell, key: Pattern): void =>
      operations.write(owners, key, value, onBlind);
    const binding = bindings.of(place);
    if (place.kind === 'member') {
      const receiver = this.value(place.object);
      if (!this.uses.has(place))
        this.uses.set(place, {
          name: textOf(place.name) ?? '',
          found: value,
          receiver: place.object,
        });
      return this.onName(place.name, (key) => write(receiver, key));
    }
    if (place.kind === 'property') {
      this.value(place.index);
      return write(
        scopes.targetsOf(this.scope, this.value(place.target)),
        propertyName(place.index) ?? '_x',
      );
    }
    if (place.kind === 'local') return binding && value.flowTo(scopes.cellOf(binding));
    if (this.keyword(place) === 'this') return value.flowTo(this.scope.routine.self);
    const lookup = this.lookupFor(place);
    if (!lookup) return this.onVariable(place, (one) => scopes.write(one, value, onBlind), write);
    if (!this.uses.has(place)) this.uses.set(place, { name: lookup.name, found: value, lookup });
    scopes.write(lookup, value);
  }

  private remove(target: Extract<Expression, { kind: 'member' | 'variable' }>): void {
    const { world } = this;
    const from = (owners: Cell, key: Pattern): void =>
      owners.onThing((thing) => {
        const isBlind = (key === ANY_TEXT || key === EVERY_NAME) && thing.sort === 'wild';
        thing.deleted.add(isBlind ? ANY_TEXT : key === ANY_TEXT ? EVERY_NAME : key);
        if (isBlind)
          this.parts.operations.write(world.cell().addThing(thing), key, world.cell(), () =>
            this.blindWrites.add(target),
          );
      });
    if (target.kind === 'member') {
      const receiver = this.value(target.object);
      return this.onName(target.name, (key) => from(receiver, key));
    }
    const global = this.world.cell().addThing(this.world.global);
    const fromScope = ({ name, binding, withs, scope }: Lookup): void => {
      if (binding) this.parts.scopes.cellOf(binding).add(UNSET);
      for (const owners of [...withs.map(({ object }) => object), scope.timeline, global])
        from(owners, name);
    };
    this.onVariable(target, fromScope, from);
  }

  private call(node: FunctionCall | MethodCall, makesPrototype = false): Cell {
    const { world, parts } = this;
    const { operations, scopes } = parts;
    const args = node.args.map((arg) => this.value(arg));
    const [found, given, site] = [world.cell(), world.cell(), this.siteFor(node)];
    const call: Call = {
      args,
      result: given,
      site,
      makesPrototype: makesPrototype || parts.classes.inheritances.has(node),
    };
    const isNew = node.kind === 'new' || node.kind === 'newMethod';
    const shape = parts.bindings.of(node) ? undefined : parts.classes.namedBy(node);
    this.callees.set(node, found);
    const clipLoaded = /^(un)?loadClip$/i.test(textOf(node.name) ?? '') ? args.at(-1) : undefined;
    if (clipLoaded)
      scopes
        .targetsOf(this.scope, clipLoaded)
        .onThing((clip) => parts.natives.run('MovieClip', 'loadMovie', clip, { args: [], site }));
    operations.skipIfNoFunction(found, given);
    const callee = 'object' in node && isNameless(node) ? node.object : node;
    if (this.keyword(callee) === 'super' && !isNew) return this.callSuper(call, callee);
    if (shape && isNew) {
      this.uses.set(node, { name: shape.name, found });
      found.addThing(parts.classModel.of(shape).statics);
      if ('object' in node) this.value(node.object);
      this.value(node.name);
    } else if (callee !== node) {
      this.value(callee).flowTo(found);
      if (!isNew) operations.callValue(found, undefined, call);
    } else if ('object' in node) {
      const receiver = this.value(node.object);
      const base = this.keyword(node.object) === 'super' ? this.baseOfMethod() : undefined;
      this.onName(node.name, (key) => {
        if (isNew || base) operations.read(base ?? receiver, key, found);
        else operations.callMethod(receiver, key, call, found);
      });
      if (base && !isNew) operations.callValue(found, receiver, call);
      if (textOf(node.name) === undefined)
        this.value(node.name).onKinds(
          (kinds) => kinds & (UNDEFINED | UNSET) && operations.callValue(receiver, undefined, call),
        );
      if (isNew) operations.construct(found, call);
      this.given.set(node, given);
      return this.noteMember(node, found, given);
    } else {
      const lookup = this.lookupFor(node);
      const onName = (one: Lookup): void =>
        isNew ? scopes.read(one, found) : scopes.call(one, call, found);
      if (lookup?.binding && !parts.locals.afterAssignment.has(node)) found.add(UNSET);
      if (lookup) this.uses.set(node, { name: lookup.name, found, lookup });
      if (lookup) onName(lookup);
      else
        this.onVariable(node, onName, (owners, key) =>
          isNew
            ? operations.read(owners, key, found)
            : operations.callMethod(owners, key, call, found),
        );
      if (!lookup) found.add(UNSET);
      this.value(node.name);
    }
    if (isNew) operations.construct(found, call);
    return given;
  }

  /** In a class that becomes a module, the prototype that `super` stands for. */
  private baseOfMethod(): Cell | undefined {
    const shape = this.parts.classes.ownerOf(this.scope.routine.frame.body);
    return (
      shape &&
      this.world.cell().addThing(this.parts.classModel.of(shape).prototype.sureBase as never)
    );
  }

  private callSuper(call: Call, keyword: Node): Cell {
    const { world, parts } = this;
    const { self, frame } = this.scope.routine;
    const base = parts.classes.ownerOf(frame.body)?.base;
    const constructors = world.cell();
    if (keyword !== call.site?.node) this.cells.set(keyword, self);
    if (typeof base === 'object') constructors.addThing(parts.classModel.of(base).statics);
    else if (base === undefined) parts.operations.read(self, '__constructor__', constructors);
    constructors.onThing(
      (one) => one.sort !== 'builtIn' && parts.operations.enter(one, self, call),
    );
    return (call.result as Cell).add(UNSET);
  }
}

const STATEMENTS: ReadonlySet<string> = new Set<Statement['kind']>([
  ...([
    'expression',
    'command',
    'var',
    'functionDeclaration',
    'if',
    'loop',
    'doWhile',
    'forIn',
    'switch',
  ] as const),
  ...(['block', 'break', 'continue', 'return', 'throw', 'try', 'with', 'tellTarget'] as const),
]);

export function propertyName(index: Expression): string | undefined {
  return index.kind === 'literal' && typeof index.value === 'number'
    ? CLIP_PROPERTIES[index.value]
    : undefined;
}
