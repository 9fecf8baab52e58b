/** Gives every expression a cell, and connects the cells as values flow when the scripts run. */
import type { SourceScript } from '../source';
import {
  type Assignment,
  type Binary,
  type Command,
  type Expression,
  type FunctionLiteral,
  type Intrinsic,
  type Primitive,
  type Script,
  type Statement,
} from '../tree';
import { childrenOf, isSameRead, textOf } from '../walk';
import { setsTarget } from './bindings';
import type { Cell } from './cells';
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
import { NameFlow } from './name-flow';
import { ANY_TEXT, type Pattern, joinPatterns, patternOf } from './patterns';
import { KINDS_OF_INTRINSICS, kindOfBinary } from './results';
import type { Routine } from './routines';
import type { Scope } from './scopes';

const PLAYHEAD = /^(play|stop|nextFrame|prevFrame|goto\w+|call)$/;

export class ValueFlow extends NameFlow {
  private readonly constants = new Map<Primitive, Cell>();
  private readonly thrown = this.world.cell(STORED);
  /** The variables of the `for…in` loops round the present statement. */
  private readonly enumerations: { key: Expression; object: Expression }[] = [];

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

  protected value(node: Expression): Cell {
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
