/** Runs instructions on a stack of expressions. A value gets a temporary if a statement comes before its use. */
import { Damage } from '../../swf/read/limits';
import { ANY, type Body, type Method, type Name, publicName } from './abc';
import type { Budget } from './budget';
import type { Instruction } from './decode';
import { entryOf } from './read';
import {
  type Code,
  type Expression,
  type Intrinsic,
  type Local,
  type Lookup,
  type Place,
  type Return,
  type Simple,
  assignment,
  binary,
  coerced,
  literal,
  newLocal,
  opposite,
} from './tree';

export type Action = Simple | Return;

export interface State {
  readonly stack: readonly Expression[];
  /** The method's own scopes: `this`, activations, and the objects of `with`. */
  readonly scopes: readonly Expression[];
}

/** What a method's instructions refer to. */
export interface Setting {
  readonly body: Body;
  readonly budget: Budget;
  readonly variables: ReadonlyMap<Instruction, Local[]>;
  /** The registers that only ever hold one value that cannot change, and that value. */
  readonly aliases: Map<Local, Expression>;
  /** Those of the functions round it, outermost first. */
  readonly outerScopes: readonly Expression[];
  /** The activation, by -1, or the scope of a handler. */
  scopeOf(index: number): Expression;
  decompile(method: Method, scopes: readonly Expression[]): Code;
}

export const TYPES = {
  int: publicName('int'),
  uint: publicName('uint'),
  Number: publicName('Number'),
  Boolean: publicName('Boolean'),
  String: publicName('String'),
  Object: publicName('Object'),
};
const COERCIONS: Readonly<Record<string, Name>> = {
  ...{ convert_i: TYPES.int, convert_u: TYPES.uint, convert_d: TYPES.Number },
  ...{ convert_b: TYPES.Boolean, coerce_s: TYPES.String, coerce_o: TYPES.Object, coerce_a: ANY },
};
const BINARY: Readonly<Record<string, string>> = {
  ...{
    add: '+',
    subtract: '-',
    multiply: '*',
    divide: '/',
    modulo: '%',
    lshift: '<<',
    rshift: '>>',
  },
  ...{ urshift: '>>>', bitand: '&', bitor: '|', bitxor: '^', equals: '==', strictequals: '===' },
  ...{ lessthan: '<', lessequals: '<=', greaterthan: '>', greaterequals: '>=' },
  ...{ instanceof: 'instanceof', istypelate: 'is', astypelate: 'as', in: 'in' },
};
const UNARY: Readonly<Record<string, '-' | '~' | 'typeof' | '++' | '--'>> = {
  ...{ negate: '-', bitnot: '~', typeof: 'typeof', increment: '++', decrement: '--' },
};
const TESTS: Readonly<Record<string, string>> = {
  ...{ eq: '==', ne: '!=', stricteq: '===', strictne: '!==', lt: '<', le: '<=', gt: '>', ge: '>=' },
};
const INTRINSICS: Readonly<Record<string, readonly [Intrinsic, operands: number]>> = {
  ...{
    convert_s: ['String', 1],
    esc_xelem: ['escapeXmlText', 1],
    esc_xattr: ['escapeXmlAttribute', 1],
  },
  ...{ hasnext: ['nextIndex', 2], nextname: ['keyAt', 2], nextvalue: ['valueAt', 2] },
  multiply_i: ['multiplyInts', 2],
};
const LITERALS = new Map<string, null | undefined | boolean | number>([
  ['pushnull', null],
  ['pushundefined', undefined],
  ['pushtrue', true],
  ['pushfalse', false],
  ['pushnan', NaN],
]);

export const GLOBAL: Expression = { kind: 'global', operands: [] };
const SUPER: Expression = { kind: 'super', operands: [] };
/** Deeper expressions are cut, since every later stage recurses. */
export const MOST_DEPTH = 200;
const MOST_SCOPES = 64;

const depths = new WeakMap<Expression, number>();

export function depthOf(node: Expression): number {
  if (node.operands.length === 0) return 0;
  let depth = depths.get(node);
  if (depth === undefined) {
    depth =
      1 + (node.operands as Expression[]).reduce((most, one) => Math.max(most, depthOf(one)), 0);
    depths.set(node, depth);
  }
  return depth;
}

/** After a change to its operands. */
export function forgetDepth(node: Expression): void {
  depths.delete(node);
}

/** Whether evaluating it later, or twice, or not at all, makes no difference. Assigning to a register aside. */
export function isStable(node: Expression): boolean {
  if (node.kind === 'local') return node.role !== 'slot';
  return /^(literal|this|super|global|holder|scope|namespace|type)$/.test(node.kind);
}

export class Machine {
  readonly actions: Action[] = [];
  readonly stack: Expression[];
  readonly scopes: Expression[];
  /** Up to here the stack is known to be stable. */
  private settled = 0;

  constructor(
    private readonly setting: Setting,
    { stack, scopes }: State,
  ) {
    setting.budget.spend(stack.length + scopes.length);
    [this.stack, this.scopes] = [[...stack], [...scopes]];
  }

  pop(): Expression {
    const value = this.stack.pop();
    if (!value) throw new Damage('it takes a value from an empty stack');
    this.settled = Math.min(this.settled, this.stack.length);
    return value;
  }

  /** Gives a temporary to each value on the stack that what comes next could change. */
  settle(assigned?: Local): void {
    const { stack } = this;
    const start = assigned ? 0 : this.settled;
    this.setting.budget.spend((stack.length - start) / 4);
    for (let at = start, value; (value = stack[at]); at++)
      if (value === assigned || !isStable(value)) stack[at] = this.temporaryFor(value);
    this.settled = stack.length;
  }

  emit(action: Action, assigned?: Local): void {
    this.settle(assigned);
    this.actions.push(action);
  }

  /** Takes a conditional jump's operands, and gives the test under which it jumps. */
  test(op: string): Expression {
    if (op === 'iftrue') return this.pop();
    if (op === 'iffalse') return opposite(this.pop());
    const [left, right] = this.take(2) as [Expression, Expression];
    const operator = TESTS[op.slice('if'.length)];
    if (operator) return binary(operator, left, right);
    return opposite(binary(TESTS[op.slice('ifn'.length)] ?? '', left, right));
  }

  run(instruction: Instruction, next: Instruction | undefined): void {
    const value = this.valueOf(instruction);
    if (value) this.push(value);
    else this.act(instruction, next);
  }

  private temporaryFor(value: Expression): Local {
    const temporary = Object.assign(newLocal('temporary'), { writes: 1 });
    this.actions.push(assignment(temporary, value));
    return temporary;
  }

  private push(value: Expression): void {
    this.stack.push(value);
    if (depthOf(value) >= MOST_DEPTH) this.settle();
  }

  private take(count: number): Expression[] {
    if (count > this.stack.length) throw new Damage('it takes a value from an empty stack');
    this.settled = Math.min(this.settled, this.stack.length - count);
    return this.stack.splice(this.stack.length - count);
  }

  private name(index: number): Name {
    const name = entryOf(this.setting.body.pools.names, index);
    this.setting.budget.spendOnText(name.local ?? '');
    return name;
  }

  private computedParts({ local, namespaces }: Name): Expression[] {
    return this.take(Number(local === undefined) + Number(namespaces === undefined));
  }

  private lookUp(name: Name): Lookup {
    const withs: Local[] = [];
    const scopes = [...this.setting.outerScopes, ...this.scopes];
    const seesThis = scopes.some(({ kind }) => kind === 'this');
    for (const scope of scopes.reverse()) {
      if (scope.kind === 'local') withs.push(scope);
      const isPlain = scope.kind === 'scope' && name.namespaces && !name.isAttribute;
      const local = isPlain ? scope.slots.get(name.local ?? -1) : undefined;
      if (local) return { name, withs, local, seesThis };
    }
    return { name, withs, local: undefined, seesThis };
  }

  private variable({ name, withs, local, seesThis }: Lookup, operands: Expression[]): Place {
    return local && withs.length === 0
      ? local
      : { kind: 'variable', name, withs, local, seesThis, operands };
  }

  /** Takes the object and the computed parts of a name. */
  private property(index: number, isSuper = false): Place {
    const name = this.name(index);
    const parts = this.computedParts(name);
    const object = this.pop();
    if (isSuper) return { kind: 'member', name, operands: [SUPER, ...parts] };
    if (object.kind === 'holder' && object.name.local === name.local)
      return this.variable({ ...object, name }, parts);
    const local = object.kind === 'scope' ? object.slots.get(name.local ?? -1) : undefined;
    return local ?? { kind: 'member', name, operands: [object, ...parts] };
  }

  private slot(object: Expression, slot: number): Place {
    if (object.kind === 'holder') return this.variable(object, []);
    if (object.kind !== 'scope') return { kind: 'slot', slot, operands: [object] };
    const local = object.slots.get(slot);
    if (!local) throw new Damage('it names a variable that it lacks');
    return local;
  }

  private scopeAt(scopes: readonly Expression[], index: number): Expression {
    const scope = scopes[index];
    if (!scope) throw new Damage('it names a scope that it lacks');
    return scope;
  }

  private literalOf(op: string, operand: number): Expression | undefined {
    const { ints, uints, doubles, strings } = this.setting.body.pools;
    if (LITERALS.has(op)) return literal(LITERALS.get(op));
    if (op === 'pushbyte') return literal((operand << 24) >> 24);
    if (op === 'pushshort') return literal((operand << 16) >> 16);
    const pool = { pushint: ints, pushuint: uints, pushdouble: doubles, pushstring: strings }[op];
    const value = pool && entryOf<string | number>(pool, operand);
    if (typeof value === 'string') this.setting.budget.spendOnText(value);
    return pool && literal(value);
  }

  private operation(op: string): Expression | undefined {
    const plain = op.replace(/_i$/, '');
    const asInt = (value: Expression): Expression =>
      op === plain ? value : coerced(value, TYPES.int);
    const [coercion, intrinsic] = [COERCIONS[op], INTRINSICS[op]];
    const [unary, operator] = [UNARY[plain], BINARY[plain]];
    if (coercion) return this.coerce(coercion);
    if (intrinsic)
      return { kind: 'intrinsic', name: intrinsic[0], operands: this.take(intrinsic[1]) };
    if (unary) return asInt({ kind: 'unary', operator: unary, operands: [asInt(this.pop())] });
    if (!operator) return undefined;
    return asInt(binary(operator, ...(this.take(2).map(asInt) as [Expression, Expression])));
  }

  private coerce(type: Name): Expression {
    const value = this.pop();
    const isNeedless = value.kind === 'scope' || (value.kind === 'coerce' && value.type === type);
    return isNeedless ? value : coerced(value, type);
  }

  /** What an instruction pushes, if that is all that it does. */
  private valueOf(instruction: Instruction): Expression | undefined {
    const {
      op,
      operands: [index = 0, count = 0],
    } = instruction;
    const { setting } = this;
    const { pools } = setting.body;
    switch (op) {
      case 'getlocal': {
        const [local] = setting.variables.get(instruction) as [Local];
        return setting.aliases.get(local) ?? local;
      }
      case 'hasnext2': {
        const locals = setting.variables.get(instruction) ?? [];
        this.settle(locals[1]);
        return { kind: 'intrinsic', name: 'hasNext', operands: [...locals] };
      }
      case 'pushnamespace':
        return { kind: 'namespace', namespace: entryOf(pools.namespaces, index), operands: [] };
      case 'not': {
        const value = this.pop();
        const isTwice = value.kind === 'unary' && value.operator === '!';
        return isTwice ? coerced(value.operands[0], TYPES.Boolean) : opposite(value);
      }
      case 'coerce':
        return this.coerce(this.name(index));
      case 'astype':
      case 'istype':
        return binary(op.slice(0, 2), this.pop(), {
          kind: 'type',
          type: this.name(index),
          operands: [],
        });
      case 'sxi1':
      case 'sxi8':
      case 'sxi16': {
        const shift = literal(32 - Number(op.slice('sxi'.length)));
        return binary('>>', binary('<<', this.pop(), shift), shift);
      }
      case 'findpropstrict':
      case 'findproperty':
      case 'finddef': {
        const name = this.name(index);
        if (name.local === undefined || !name.namespaces) this.settle();
        this.computedParts(name);
        return { kind: 'holder', ...this.lookUp(name), operands: [] };
      }
      case 'getlex':
        return this.variable(this.lookUp(this.name(index)), this.computedParts(this.name(index)));
      case 'getproperty':
      case 'getsuper':
        return this.property(index, op === 'getsuper');
      case 'deleteproperty':
        return { kind: 'delete', operands: [this.property(index)] };
      case 'getdescendants': {
        const name = this.name(index);
        const parts = this.computedParts(name);
        return { kind: 'descendants', name, operands: [this.pop(), ...parts] };
      }
      case 'getslot':
      case 'getglobalslot':
        return this.slot(op === 'getslot' ? this.pop() : GLOBAL, index);
      case 'getglobalscope':
        return GLOBAL;
      case 'getscopeobject':
        return this.scopeAt(this.scopes, index);
      case 'newactivation':
      case 'newcatch':
        return setting.scopeOf(op === 'newcatch' ? index : -1);
      case 'callproperty':
      case 'callproplex':
      case 'callsuper':
      case 'constructprop': {
        const args = this.take(count);
        const callee = this.property(index, op === 'callsuper');
        return { kind: op === 'constructprop' ? 'new' : 'call', operands: [callee, ...args] };
      }
      case 'call':
      case 'construct': {
        const operands = this.take(index + (op === 'call' ? 2 : 1)) as [Expression];
        return { kind: op === 'call' ? 'apply' : 'new', operands };
      }
      case 'newarray':
        return { kind: 'array', operands: this.take(index) };
      case 'newobject':
        return { kind: 'object', operands: this.take(2 * index) };
      case 'applytype': {
        const [base, element = literal(null)] = this.take(index + 1) as [Expression, Expression?];
        return { kind: 'vector', operands: [base, element] };
      }
      case 'newfunction': {
        const scopes = [...setting.outerScopes, ...this.scopes];
        return {
          kind: 'function',
          code: setting.decompile(entryOf(pools.methods, index), scopes),
          operands: [],
        };
      }
      case 'newclass':
        this.pop();
        return { kind: 'class', info: entryOf(pools.classes, index), operands: [] };
      default:
        return this.literalOf(op, index) ?? this.operation(op);
    }
  }

  private act(instruction: Instruction, next: Instruction | undefined): void {
    const {
      op,
      operands: [index = 0],
    } = instruction;
    const [local] = this.setting.variables.get(instruction) ?? [];
    switch (op) {
      case 'nop':
      case 'debug':
      case 'kill':
      case 'jump':
        return;
      case 'pop': {
        const value = this.pop();
        return isStable(value) ? undefined : this.emit({ kind: 'expression', value });
      }
      case 'dup': {
        this.settle();
        const top = this.pop();
        // With a temporary, `a = b = 0` can be put together again.
        const isShared =
          (top.kind === 'literal' || top.kind === 'local') && /^(setlocal|co)/.test(next?.op ?? '');
        const value =
          isShared && (top as Local).role !== 'temporary' ? this.temporaryFor(top) : top;
        return void this.stack.push(value, value);
      }
      case 'swap':
        if (
          !this.stack
            .slice(-2)
            .some(({ kind }) => /^(holder|scope|global|this|literal)$/.test(kind))
        )
          this.settle();
        return void this.stack.push(...this.take(2).reverse());
      case 'setlocal':
        return this.setLocal(local as Local, this.pop());
      case 'inclocal':
      case 'declocal':
      case 'inclocal_i':
      case 'declocal_i':
        this.push(local as Local);
        this.push(this.operation(op.replace('local', 'rement')) as Expression);
        return this.emit(assignment(local as Local, this.pop()), local);
      case 'setproperty':
      case 'initproperty':
      case 'setsuper': {
        const value = this.pop();
        return this.emit(
          assignment(this.property(index, op === 'setsuper'), value, op === 'initproperty'),
        );
      }
      case 'setslot':
      case 'setglobalslot': {
        const value = this.pop();
        return this.emit(
          assignment(this.slot(op === 'setslot' ? this.pop() : GLOBAL, index), value, true),
        );
      }
      case 'callpropvoid':
      case 'callsupervoid': {
        const value = this.valueOf({
          ...instruction,
          op: op === 'callpropvoid' ? 'callproperty' : 'callsuper',
        });
        return this.emit({ kind: 'expression', value: value as Expression });
      }
      case 'constructsuper': {
        const operands = this.take(index + 1).slice(1);
        return this.emit({ kind: 'expression', value: { kind: 'superCall', operands } });
      }
      case 'dxns':
      case 'dxnslate': {
        const uri =
          op === 'dxns' ? (this.literalOf('pushstring', index) as Expression) : this.pop();
        const value: Expression = {
          kind: 'intrinsic',
          name: 'setDefaultXmlNamespace',
          operands: [uri],
        };
        return this.emit({ kind: 'expression', value });
      }
      case 'pushscope':
      case 'pushwith':
        return this.pushScope(this.pop(), op === 'pushwith');
      case 'popscope':
        return void this.scopes.pop();
      case 'returnvalue':
      case 'throw':
        return this.emit({ kind: op === 'throw' ? 'throw' : 'return', value: this.pop() });
      default:
        throw new Damage(`it uses ${op}, which no compiler writes`);
    }
  }

  private setLocal(local: Local, value: Expression): void {
    const isFixed =
      value.kind === 'local' ? value.role === 'temporary' && value.writes === 1 : isStable(value);
    const isInternal = value.kind === 'scope' || value.kind === 'holder';
    const isAlias =
      isInternal || (isFixed && !local.name && !local.isPinned && value.kind !== 'literal');
    if (isAlias && local.writes === 1 && local.role === 'register' && !local.startsEmpty)
      this.setting.aliases.set(local, value);
    else this.emit(assignment(local, value), local);
  }

  /** A class is made with its bases as scopes. Those are found by its type, and stand here as the global one. */
  private pushScope(value: Expression, isWith: boolean): void {
    if (this.scopes.length >= MOST_SCOPES) throw new Damage('its scopes are nested too deeply');
    if (!isWith) return void this.scopes.push(/^(this|scope)$/.test(value.kind) ? value : GLOBAL);
    const object = Object.assign(newLocal('with'), { isPinned: true });
    this.emit(assignment(object, value));
    this.scopes.push(object);
  }
}
