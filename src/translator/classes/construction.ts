/**
 * Plans how a class's constructor is written. In ActionScript an object has its variables, and a constructor
 * its object, before `super()`. JavaScript's fields come after it, which will do unless something can tell.
 */
import type { ClassInfo } from '../avm2/abc';
import { type Code, type Expression, type Statement, assignmentIn, walkBody } from '../avm2/tree';
import { outerMeaning } from './emit/references';
import type { Program } from './model/program';
import { type Family, type Member, Shape, isField, isLoose, isShape } from './model/types';

export interface Plan {
  /** The fields that have their first values where they are declared. */
  readonly initializers: Map<Member, Expression>;
  /** What is left before `super()`, that call, and what follows it. */
  before: Statement[];
  readonly superCall: Statement | undefined;
  readonly after: Statement[];
  /** The statements before `super()` come after it instead. */
  isMoved: boolean;
  /** They stay, and have the object from `allocate`. */
  isEarly: boolean;
  /** Its variables are no fields of JavaScript's, which would be set too late. */
  isDeclared: boolean;
  /** It has no base, but must have one in JavaScript, to take the object that a subclass has allocated. */
  isAllocated?: boolean;
  /** A subclass may use its variables before its constructor runs, so their constants lie on its prototype. */
  isReachedEarly?: boolean;
}

/** What some code does with its own object. */
interface Touch {
  readonly members: Set<Member>;
  /** It hands the object on, or uses it in a way that cannot be followed. */
  escapes: boolean;
  /** It calls something that may do anything. */
  isBusy: boolean;
  usesLocals: boolean;
}

export class Planner {
  readonly plans = new Map<Shape, Plan>();
  private readonly reaches = new Map<Shape, Touch>();
  private readonly touches = new Map<Code, Touch>();

  constructor(private readonly program: Program) {
    for (const shape of program.shapes)
      if (shape.info && !shape.isInterface) this.plans.set(shape, this.plan(shape));
    for (const [shape, plan] of this.plans) this.settle(shape, plan);
  }

  /** The member of the class's own object, or with `isStatic` of the class, that a node names. */
  memberAt(shape: Shape, node: Expression | undefined, isStatic = false): Member | undefined {
    const { program } = this;
    if (node?.kind === 'variable' && node.withs.length === 0) {
      const found = outerMeaning({ program, shape, isStatic }, node);
      return found instanceof Shape || found?.isStatic !== isStatic ? undefined : found;
    }
    if (node?.kind !== 'member' || !/^(this|super)$/.test(node.operands[0].kind)) return undefined;
    const holder = node.operands[0].kind === 'super' ? shape.base : shape;
    return holder && program.finder.member(holder, node.name, isStatic);
  }

  private touchOf(shape: Shape, body: readonly Statement[]): Touch {
    const touch: Touch = { members: new Set(), escapes: false, isBusy: false, usesLocals: false };
    const followed = new Set<Expression>();
    const visit = (node: Expression): void => {
      const member = this.memberAt(shape, node);
      if (member) touch.members.add(member);
      if (member && node.operands[0]) followed.add(node.operands[0]);
      touch.escapes ||= /^(this|super)$/.test(node.kind) && !followed.delete(node);
      touch.escapes ||= node.kind === 'variable' && node.withs.length > 0;
      touch.usesLocals ||= node.kind === 'local' || node.kind === 'function';
      const maker = node.kind === 'new' ? node.operands[0] : undefined;
      const made = maker?.kind === 'variable' ? this.program.definition(maker.name) : undefined;
      const isNative = maker?.kind === 'vector' || (made instanceof Shape && made.isNative);
      touch.isBusy ||= node.kind === 'call' || node.kind === 'apply' || (!!maker && !isNative);
    };
    walkBody(body, visit, true);
    return touch;
  }

  /** All that the constructors of a class and its bases may do with the object. */
  private reachOf(shape: Shape | undefined): Touch {
    const reach: Touch = { members: new Set(), escapes: false, isBusy: false, usesLocals: false };
    if (!shape?.info) return reach;
    const known = this.reaches.get(shape);
    if (known) return known;
    const add = (holder: Shape, code: Code): void => {
      const touch = this.touches.get(code) ?? this.touchOf(holder, code.body);
      this.touches.set(code, touch);
      for (const member of touch.members) reach.members.add(member);
      reach.escapes ||= touch.escapes;
      reach.isBusy ||= touch.isBusy;
    };
    const lineage = shape.lineage.filter(({ info }) => info);
    for (const holder of lineage)
      add(holder, this.program.codeOf(holder, (holder.info as ClassInfo).construct));
    for (const { name, family } of reach.members)
      for (const holder of lineage)
        for (const { code } of holder.members.get(name)?.filter((one) => one.family === family) ??
          [])
          for (const method of Object.values(code))
            add(holder, this.program.codeOf(holder, method));
    this.reaches.set(shape, reach);
    return reach;
  }

  private plan(shape: Shape): Plan {
    const { body } = this.program.codeOf(shape, (shape.info as ClassInfo).construct);
    const at = body.findIndex((one) => one.kind === 'expression' && one.value.kind === 'superCall');
    let isNested = false;
    walkBody(at < 0 ? body : [], ({ kind }) => (isNested ||= kind === 'superCall'));
    const [before, after] = isNested
      ? [body, []]
      : [body.slice(0, Math.max(at, 0)), body.slice(at + 1)];
    const superCall = isNested
      ? undefined
      : (body[at] ?? { kind: 'expression', value: { kind: 'superCall', operands: [] } });
    return {
      initializers: new Map(),
      before,
      superCall,
      after,
      isMoved: false,
      isEarly: isNested && !!shape.base,
      isDeclared: isNested,
    };
  }

  private settle(shape: Shape, plan: Plan): void {
    const reach = this.reachOf(shape.base);
    const isOverridden = ({ holders }: Family): boolean =>
      holders.some((holder) => holder.lineage.includes(shape));
    const isSeen = reach.escapes || [...reach.members].some(({ family }) => isOverridden(family));
    const touch = this.touchOf(shape, plan.before);
    const given = this.touchOf(shape, plan.superCall ? [plan.superCall] : []);
    const isOwnField = (member: Member): boolean => member.holder === shape && isField(member);
    const isForeign =
      touch.escapes ||
      [...touch.members].some(
        (member) => !isOwnField(member) && (member.kind !== 'method' || touch.isBusy),
      );
    const setsField = (one: Statement): boolean =>
      !!this.memberAt(shape, assignmentIn(one)?.operands[0]);
    const hasValues = shape.own(false).some((member) => hasValue(member));
    const isTouched = touch.escapes || touch.members.size > 0;

    if (shape.base) {
      const isOutOfTurn =
        isTouched &&
        (isSeen ||
          (touch.isBusy && (reach.isBusy || given.isBusy)) ||
          !plan.before.every(setsField));
      plan.isEarly ||=
        isForeign ||
        isOutOfTurn ||
        given.escapes ||
        given.members.size > 0 ||
        (isSeen && hasValues);
      plan.isDeclared ||= plan.isEarly || isSeen;
      plan.isMoved = isTouched && !plan.isEarly;
    }
    const top = shape.lineage.find(({ base }) => !base);
    if (plan.isEarly && top) Object.assign(this.plans.get(top) ?? {}, { isAllocated: true });
    if (plan.isEarly && isForeign)
      for (const base of shape.lineage.filter((one) => one !== shape))
        Object.assign(this.plans.get(base) ?? {}, { isDeclared: true, isReachedEarly: true });
  }

  /** Takes the first values of fields out of the constructor. To be called once every class has been settled. */
  hoist(shape: Shape): Plan {
    const plan = this.plans.get(shape) as Plan;
    const order = new Map(shape.own(false).map((member, at) => [member, at]));
    let last = -1;
    const taken = plan.isDeclared
      ? 0
      : plan.before.findIndex((one) => {
          const [target, value] = assignmentIn(one)?.operands ?? [];
          const member = this.memberAt(shape, target);
          const at = member && isField(member) ? (order.get(member) ?? -1) : -1;
          if (!member || !value || at <= last || hasValue(member)) return true;
          const { members, escapes, usesLocals } = this.touchOf(shape, [
            { kind: 'expression', value },
          ]);
          const isReady = (used: Member): boolean =>
            isField(used) && (order.get(used) ?? -1) < at && !this.mayBeChild(shape, used);
          if (escapes || usesLocals || ![...members].every(isReady)) return true;
          plan.initializers.set(member, value);
          last = at;
          return false;
        });
    plan.before = taken < 0 ? [] : plan.before.slice(taken);
    return plan;
  }

  /** Whether `super()` may put a child of the symbol's timeline in it. */
  mayBeChild(shape: Shape, member: Member): boolean {
    const type = member.gives?.type ?? '*';
    const isA = (one: Shape, id: string): boolean =>
      one.lineage.some((base) => base.id === id && base.isNative);
    const fits =
      isLoose(type) || (isShape(type) && (type.isInterface || isA(type, 'DisplayObject')));
    return (
      member.access === 'public' &&
      member.kind === 'variable' &&
      !hasValue(member) &&
      fits &&
      isA(shape, 'Sprite')
    );
  }
}

/** Whether a variable is declared with a constant that it would not start with anyway. */
export function hasValue({ initial, takes }: Member): boolean {
  if (initial?.value === null) return (takes?.type ?? '*') === '*';
  return initial?.value !== undefined;
}

/** A namespace is an object of one movie's, and a prototype is shared by all. */
export function liesOnPrototype(plan: Plan, member: Member): boolean {
  const value = member.initial?.value;
  return !!plan.isReachedEarly && hasValue(member) && (value === null || typeof value !== 'object');
}
