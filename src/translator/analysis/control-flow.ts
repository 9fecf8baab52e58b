/** Follows a body along all its paths, and keeps the facts that hold on every one of them. */
import type { Expression, FunctionLiteral, Node, Statement } from '../tree';
import { childrenOf } from '../walk';

/** A set of facts, one to a bit. */
export type Facts = bigint;

/** Where no path leads, everything holds. */
export const UNREACHABLE: Facts = -1n;

interface JumpTarget {
  readonly label: string | undefined;
  readonly kind: Statement['kind'];
  broken: Facts;
  continued: Facts;
}

export abstract class PathFollower {
  protected facts: Facts = 0n;
  private exit: Facts = UNREACHABLE;
  private targets: JumpTarget[] = [];

  /** Told of each node once its operands have been evaluated. The target of an assignment is not read. */
  protected abstract after(node: Node): void;

  /** Told that a function is made. Its body is not followed. */
  protected abstract made(literal: FunctionLiteral): void;

  /** Told that a test came out so. */
  protected assume?(test: Expression, isTrue: boolean): void;

  /** Told that a statement may be entered again, or left, from anywhere inside it. */
  protected unsettle?(statement: Statement): void;

  /** Told before each statement, and with undefined at the end of each list. */
  protected between?(next: Statement | undefined): void;

  /** Gives the facts that hold when the body ends. It may be called from inside another body. */
  protected follow(body: readonly Statement[], entry: Facts): Facts {
    const { facts, exit, targets } = this;
    [this.facts, this.exit, this.targets] = [entry, UNREACHABLE, []];
    this.list(body);
    const result = this.facts & this.exit;
    [this.facts, this.exit, this.targets] = [facts, exit, targets];
    return result;
  }

  /** The body may end here. */
  protected mayExit(): void {
    this.exit &= this.facts;
  }

  private list(statements: readonly Statement[]): void {
    for (const statement of statements) {
      this.between?.(statement);
      this.visit(statement);
    }
    this.between?.(undefined);
  }

  /** Leaves the facts for when it is true, and gives those for when it is false. */
  private test(test: Expression): Facts {
    if (test.kind === 'unary' && test.operator === '!') {
      const [ifFalse, ifTrue] = [this.test(test.operand), this.facts];
      this.facts = ifFalse;
      return ifTrue;
    }
    if (test.kind === 'logical' && test.operator === '&&')
      return this.test(test.left) & this.test(test.right);
    if (test.kind === 'logical') {
      const [leftFalse, leftTrue] = [this.test(test.left), this.facts];
      this.facts = leftFalse;
      const ifFalse = this.test(test.right);
      this.facts &= leftTrue;
      return ifFalse;
    }
    this.visit(test);
    const before = this.facts;
    this.assume?.(test, false);
    const ifFalse = this.facts;
    this.facts = before;
    this.assume?.(test, true);
    return ifFalse;
  }

  private either(test: Expression, then: () => void, otherwise: () => void): void {
    const ifFalse = this.test(test);
    then();
    const afterThen = this.facts;
    this.facts = ifFalse;
    otherwise();
    this.facts &= afterThen;
  }

  /** Follows a statement that `break` may leave. `work` gives the facts of its other ways out. */
  private breakable(
    statement: Statement & { label?: string },
    work: (target: JumpTarget) => Facts,
  ): void {
    const target = {
      label: statement.label,
      kind: statement.kind,
      broken: UNREACHABLE,
      continued: UNREACHABLE,
    };
    this.targets.push(target);
    this.facts = work(target) & target.broken;
    this.targets.pop();
  }

  private visit(node: Node): void {
    switch (node.kind) {
      case 'function':
        return this.made(node);
      case 'assign':
        for (const child of [...childrenOf(node.target), node.value]) this.visit(child);
        return this.after(node);
      case 'logical': {
        const ifFalse = this.test(node);
        this.facts &= ifFalse;
        return;
      }
      case 'conditional':
        return this.either(
          node.test,
          () => this.visit(node.then),
          () => this.visit(node.otherwise),
        );
      case 'if':
        return this.either(
          node.test,
          () => this.list(node.then),
          () => this.list(node.otherwise),
        );
      case 'loop':
      case 'doWhile':
      case 'forIn':
        return this.breakable(node, (target) => this.loop(node, target));
      case 'switch':
        return this.breakable(node, () => this.cases(node));
      case 'block':
        return this.breakable(node, () => (this.list(node.body), this.facts));
      case 'break':
      case 'continue':
        return this.jump(node.kind, node.label);
      case 'return':
      case 'throw':
        this.visit(node.value);
        this.mayExit();
        this.facts = UNREACHABLE;
        return;
      case 'try':
        return this.attempt(node);
      case 'with':
      case 'tellTarget': {
        this.visit(node.kind === 'with' ? node.object : node.target);
        this.after(node);
        const skipped = node.kind === 'with' ? this.facts : UNREACHABLE;
        this.list(node.body);
        this.facts &= skipped;
        return;
      }
      default:
        for (const child of childrenOf(node)) this.visit(child);
        this.after(node);
    }
  }

  private loop(
    node: Extract<Statement, { kind: 'loop' | 'doWhile' | 'forIn' }>,
    target: JumpTarget,
  ): Facts {
    if (node.kind === 'loop' && node.init) this.visit(node.init);
    if (node.kind === 'forIn') this.visit(node.object);
    this.unsettle?.(node);
    let done = node.kind === 'forIn' ? this.facts : UNREACHABLE;
    if (node.kind === 'forIn') this.after(node);
    if (node.kind === 'loop' && node.test) done = this.test(node.test);
    this.list(node.body);
    this.facts &= target.continued;
    if (node.kind === 'loop') for (const step of node.update) this.visit(step);
    return node.kind === 'doWhile' ? this.test(node.test) : done;
  }

  private cases({ value, cases }: Extract<Statement, { kind: 'switch' }>): Facts {
    this.visit(value);
    const entries = cases.map(({ test }) => {
      if (!test) return undefined;
      const unmatched = (this.visit(test), this.facts);
      this.assume?.({ kind: 'binary', operator: '===', left: value, right: test }, true);
      const matched = this.facts;
      this.facts = unmatched;
      return matched;
    });
    const unmatched = this.facts;
    this.facts = UNREACHABLE;
    cases.forEach(({ body }, index) => {
      this.facts &= entries[index] ?? unmatched;
      this.list(body);
    });
    return entries.includes(undefined) ? this.facts : this.facts & unmatched;
  }

  private jump(kind: 'break' | 'continue', label: string | undefined): void {
    const target = this.targets.findLast((one) =>
      label === undefined
        ? one.kind !== 'block' && (kind === 'break' || one.kind !== 'switch')
        : one.label === label,
    );
    if (target) target[kind === 'break' ? 'broken' : 'continued'] &= this.facts;
    this.facts = UNREACHABLE;
  }

  private attempt(node: Extract<Statement, { kind: 'try' }>): void {
    this.unsettle?.(node);
    const before = this.facts;
    this.list(node.body);
    let after = this.facts;
    if (node.handler) {
      this.facts = before;
      this.after(node);
      this.list(node.handler.body);
      after &= this.facts;
    }
    this.facts = before;
    this.list(node.finalizer ?? []);
    this.facts |= after;
  }
}

class EndFinder extends PathFollower {
  protected after(): void {}
  protected made(): void {}

  reachesEnd(body: readonly Statement[]): boolean {
    let isReached = false;
    const marker: Statement = { kind: 'block', body: [] };
    this.between = (next) => void (isReached ||= next === marker && this.facts !== UNREACHABLE);
    this.follow([...body, marker], 0n);
    return isReached;
  }
}

/** Whether a function can end with no `return`. */
export function fallsOffEnd({ body }: FunctionLiteral): boolean {
  const last = body.at(-1)?.kind;
  return last !== 'return' && last !== 'throw' && new EndFinder().reachesEnd(body);
}

/** The place that a node sets, given as `PathFollower.after` is told of it. */
export function placeSetBy(node: Node): Node | undefined {
  switch (node.kind) {
    case 'assign':
    case 'postfix':
      return node.target;
    case 'var':
      return node.value && node;
    case 'functionDeclaration':
      return node;
    case 'forIn':
      return node.key;
    case 'try':
      return node.handler?.caught;
    default:
      return undefined;
  }
}
