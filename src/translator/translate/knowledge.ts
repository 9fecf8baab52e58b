/** All that the translator can tell about a movie's expressions before they run. */
import type { Expression, MethodCall, Node, Script } from '../tree';
import { CLIP_PROPERTIES } from '../tree';
import { textOf, walk } from '../walk';
import { type Binding, Bindings, variableIn } from './bindings';
import { FIELDS, MATH_CONSTANTS, MATH_FUNCTIONS, MEMBERS, STAGE_PROPERTIES } from './flash-names';
import { type Family, Flow } from './flow';
import {
  ANY,
  BOOLEAN,
  FUNCTION,
  INFERRED,
  INTEGER,
  type Kind,
  MISSING,
  NUMBER,
  OBJECT,
  REAL,
  STRING,
  UNDEFINED,
  hasNarrowType,
  isOnly,
  kindOfValue,
} from './kinds';
import { KINDS_OF_INTRINSICS, KINDS_OF_PROPERTIES, kindOfBinary, kindOfCall } from './results';
import { type Survey, isPath, lastName } from './survey';

/** Somewhere that values are kept: a function's variable, or all that have one name. */
type Slot = Binding | string;

/** Whether it calls its object, and no method of it. */
export function isNameless({ name }: MethodCall): boolean {
  return name.kind === 'literal' && (name.value === undefined || name.value === '');
}

export class Knowledge {
  readonly version: number;
  readonly bindings: Bindings;
  readonly flow: Flow;
  /** What is assigned to each slot. Undefined stands for a value that no expression shows. */
  readonly assignments = new Map<Slot, (Expression | undefined)[]>();

  /** How often each slot is tested for equality with a literal. */
  private readonly equalityTests = new Map<Slot, number>();
  private readonly slotKinds = new Map<Slot, Kind>();
  private readonly kinds = new Map<Node, Kind>();

  constructor(
    readonly survey: Survey,
    families: readonly Family[],
  ) {
    const scripts = families.flatMap(({ first, others }) => (first ? [first, ...others] : others));
    this.version = survey.version;
    this.bindings = new Bindings(survey, scripts);
    this.flow = new Flow(survey, this.bindings, families);
    for (const script of scripts) this.collectAssignments(script);
    this.settleKinds();
  }

  /** Whether objects of the movie may notice when, and in what order, they are converted. */
  get definesValueOf(): boolean {
    return this.assignments.has('valueOf');
  }

  /** Flash's own spelling of a global that the node names, if no script can have hidden or replaced it. */
  builtIn(node: Node): string | undefined {
    const written = this.bindings.of(node) ? undefined : variableIn(node);
    const name = written && this.survey.nameOf(written);
    if (name === undefined || this.version < 5) return undefined;
    const { globals, instances } = this.survey;
    const isHidden = this.bindings.indirect.has(node) && this.bindings.mayBeMember(name);
    const isTaken = [globals, instances, this.bindings.timelineVariables].some((names) =>
      names.has(name),
    );
    return isHidden || isTaken ? undefined : this.survey.builtIn(name);
  }

  /** The member of `Math` that a node reads or calls, if it is Flash's own. */
  mathMember(node: Node): string | undefined {
    const alias = this.aliasCalled(node);
    if (alias)
      return alias.kind === 'member' && MATH_FUNCTIONS.has(this.mathMember(alias) ?? '')
        ? this.mathMember(alias)
        : undefined;
    if (node.kind !== 'member' && node.kind !== 'callMethod') return undefined;
    const name = this.survey.nameOf(node.name) ?? '';
    const isOwn = this.builtIn(node.object) === 'Math' && !this.survey.patched.has(`Math.${name}`);
    return isOwn &&
      (MATH_FUNCTIONS.has(name) || (node.kind === 'member' && MATH_CONSTANTS.has(name)))
      ? name
      : undefined;
  }

  /** For a call of a function's own variable that has been set, and is set only once, its value. */
  private aliasCalled(node: Node): Expression | undefined {
    const callee = node.kind === 'callMethod' && isNameless(node) ? node.object : node;
    const binding = node.kind === 'call' || callee !== node ? this.bindings.of(callee) : undefined;
    if (
      !binding ||
      binding.isParameter ||
      binding.isExposed ||
      !this.flow.afterAssignment.has(callee)
    )
      return undefined;
    const values = this.assignments.get(binding) ?? [];
    return values.length === 1 ? values[0] : undefined;
  }

  /** `this`, `_root`, `_global`, `super` or `arguments`, where the node means that. */
  keyword(node: Node): string | undefined {
    if (node.kind === 'preloaded') return node.name;
    const written = this.bindings.of(node) || this.version < 5 ? undefined : variableIn(node);
    const name = written && this.survey.nameOf(written);
    if (name === 'this' || name === 'super' || name === 'arguments') return name;
    if (name !== '_root' && (name !== '_global' || this.version < 6)) return undefined;
    return this.assignments.has(name) || this.assignments.has('_lockroot') ? undefined : name;
  }

  /** The kinds that scripts assign to a slot. */
  assignedKind(slot: Slot): Kind {
    return this.slotKinds.get(slot) ?? 0;
  }

  /** Whether it must not be given a type: once a test has narrowed it to one value, TypeScript refuses a test for another. */
  isNarrowed(slot: Slot): boolean {
    return (this.equalityTests.get(slot) ?? 0) > 1;
  }

  /** Whether all that has this name is a function, or missing. */
  isCallable(name: string): boolean {
    const { survey } = this;
    // A name that no script sets may be a constant of Flash's, or that of a clip which a script makes.
    const isUnknown =
      !this.assignments.has(name) &&
      !MEMBERS.has(name) &&
      (!/[a-z]/.test(name) || survey.mayBeComputed(name));
    const isOtherwiseTaken = isUnknown || survey.instances.has(name) || FIELDS.has(name);
    return !isOtherwiseTaken && isOnly(this.assignedKind(name), FUNCTION | MISSING);
  }

  kindOf(node: Expression): Kind {
    let kind = this.kinds.get(node);
    if (kind === undefined) this.kinds.set(node, (kind = this.workOutKind(node)));
    return kind;
  }

  /** The kinds that an expression has once it is taken as a number. */
  numberKind(node: Expression): Kind {
    const kind = this.kindOf(node);
    const whole = BOOLEAN | (this.version < 7 ? MISSING : 0);
    const converted = isOnly(kind, NUMBER | whole) ? (kind & whole ? INTEGER : 0) : NUMBER;
    return (kind & NUMBER) | converted;
  }

  private collectAssignments(script: Script): void {
    const note = (target: Node, value: Expression | undefined): void => {
      for (const slot of this.slotsOf(target)) {
        const values = this.assignments.get(slot) ?? [];
        this.assignments.set(slot, values);
        values.push(value);
      }
    };
    walk(script, (node) => {
      if (node.kind === 'assign') note(node.target, node.value);
      if (node.kind === 'postfix')
        note(node.target, { kind: 'unary', operator: node.operator, operand: node.target });
      if (node.kind === 'var' && node.value) note(node, node.value);
      if (node.kind === 'functionDeclaration') note(node, node.function);
      if (node.kind === 'delete') note(node.target, { kind: 'literal', value: undefined });
      if (node.kind === 'forIn') note(node.key, { kind: 'literal', value: '' });
      if (node.kind === 'try' && node.handler) note(node.handler.caught, undefined);
      if (node.kind === 'switch') this.countTest(node.value, { kind: 'literal', value: 0 }, 2);
      if (node.kind === 'binary' && /^(===?|eq|numberEquals)$/.test(node.operator)) {
        this.countTest(node.left, node.right);
        this.countTest(node.right, node.left);
      }
      if (node.kind === 'object') {
        for (const { name, value } of node.entries)
          note({ kind: 'member', object: node, name }, value);
      }
      return true;
    });
  }

  private countTest(side: Expression, other: Expression, weight = 1): void {
    if (!hasNarrowType(other)) return;
    for (const slot of this.slotsOf(side.kind === 'assign' ? side.target : side)) {
      this.equalityTests.set(slot, (this.equalityTests.get(slot) ?? 0) + weight);
    }
  }

  private slotsOf(target: Node): Slot[] {
    const binding = this.bindings.of(target);
    if (binding) return binding.isExposed ? [binding, binding.name] : [binding];
    const written = target.kind === 'member' ? target.name : variableIn(target);
    const text = written && textOf(written);
    return text === undefined
      ? []
      : [this.survey.spell(target.kind === 'member' ? text : lastName(text))];
  }

  /** Starts from nothing, and widens every slot until no assignment adds to it. */
  private settleKinds(): void {
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      this.kinds.clear();
      for (const [slot, values] of this.assignments) {
        const before = this.assignedKind(slot);
        const kind = values.reduce(
          (all, value) => all | (value ? this.kindOf(value) : ANY),
          before,
        );
        this.slotKinds.set(slot, kind);
        hasGrown ||= kind !== before;
      }
    }
  }

  private workOutKind(node: Expression): Kind {
    switch (node.kind) {
      case 'literal':
        return kindOfValue(node.value);
      case 'local':
      case 'variable':
      case 'preloaded':
        return this.kindOfVariable(node);
      case 'member':
        return this.kindOfMember(node);
      case 'property': {
        const name =
          node.index.kind === 'literal' ? CLIP_PROPERTIES[Number(node.index.value)] : undefined;
        return (KINDS_OF_PROPERTIES[name ?? ''] ?? ANY) | UNDEFINED;
      }
      case 'assign':
        return this.kindOf(node.value);
      case 'postfix':
        return this.kindOf(node.target);
      case 'unary':
        if (node.operator === 'typeof') return STRING;
        return node.operator === '!'
          ? BOOLEAN
          : this.numberKind(node.operand) | (this.kindOf(node.operand) & INFERRED);
      case 'binary':
        return kindOfBinary(this, node);
      case 'logical':
        return this.kindOf(node.left) | this.kindOf(node.right);
      case 'conditional':
        return this.kindOf(node.then) | this.kindOf(node.otherwise);
      case 'function':
        return FUNCTION;
      case 'array':
      case 'object':
        return OBJECT;
      case 'delete':
        return BOOLEAN;
      case 'intrinsic':
        if (node.name === 'Number' && node.operands[0]) return this.numberKind(node.operands[0]);
        return KINDS_OF_INTRINSICS[node.name] ?? ANY;
      default:
        return kindOfCall(this, node);
    }
  }

  private kindOfVariable(
    node: Extract<Expression, { kind: 'local' | 'variable' | 'preloaded' }>,
  ): Kind {
    const binding = this.bindings.of(node);
    const unset = this.flow.afterAssignment.has(node) ? 0 : UNDEFINED;
    if (binding)
      return binding.isParameter || binding.isExposed ? ANY : this.assignedKind(binding) | unset;
    const name = this.survey.variableName(node);
    const builtIn = this.builtIn(node);
    if (builtIn === 'NaN' || builtIn === 'Infinity') return NUMBER;
    if (name === undefined || isPath(name) || this.survey.builtIn(name) || this.keyword(node))
      return ANY;
    if (STAGE_PROPERTIES.has(name) && !this.bindings.indirect.has(node)) {
      return (KINDS_OF_PROPERTIES[name] ?? ANY) | INFERRED;
    }
    return this.kindOfName(name) | unset;
  }

  private kindOfMember(node: Extract<Expression, { kind: 'member' }>): Kind {
    const math = this.mathMember(node);
    if (math !== undefined) return (MATH_CONSTANTS.has(math) ? REAL : FUNCTION) | INFERRED;
    const name = this.survey.nameOf(node.name);
    // An XML node's attributes and a shared object's data come from outside the scripts.
    const owner = node.object.kind === 'member' ? this.survey.nameOf(node.object.name) : undefined;
    if (name === undefined || owner === 'attributes' || owner === 'data') return ANY;
    const isSet = this.flow.afterAssignment.has(node) && !STAGE_PROPERTIES.has(name);
    return this.kindOfName(name) | (isSet ? 0 : UNDEFINED);
  }

  /** The kinds that anything of this name has, once it is set. */
  kindOfName(name: string): Kind {
    if (Object.hasOwn(KINDS_OF_PROPERTIES, name)) {
      return (KINDS_OF_PROPERTIES[name] ?? ANY) | this.assignedKind(name) | INFERRED;
    }
    const isOwn =
      this.assignments.has(name) && (!MEMBERS.has(name) || name === 'x' || name === 'y');
    if (!isOwn || this.survey.mayBeComputed(name)) return ANY;
    return this.assignedKind(name) | (this.survey.instances.has(name) ? OBJECT : 0) | INFERRED;
  }
}
