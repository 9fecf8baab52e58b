/** Follows each script from its start, to find the reads of variables that have surely been set. */
import type { Expression, Node, Script, Statement } from '../tree';
import { childrenOf, walk } from '../walk';
import { type Binding, type Bindings, variableIn } from './bindings';
import type { Survey } from './survey';

/** A binding, or the name of a variable of the script's own clip, or `this.` and a member's. */
type Key = Binding | string;

type Progress = Record<'assigned' | 'declared', Key[]>;

/** Scripts that run on one clip. The first, if there is one, runs before all the others. */
export interface Family {
  readonly first: Script | undefined;
  readonly others: readonly Script[];
}

export class Flow {
  /** Reads that come after an assignment on every path. */
  readonly afterAssignment = new Set<Node>();
  /** Uses of a function's variable that may come before its `var`, when the name is the timeline's too. */
  readonly early = new Set<Node>();

  private assigned = new Set<Key>();
  private declared = new Set<Key>();
  /** What the present branch has added to those two, so that it can be undone. */
  private added: Progress = { assigned: [], declared: [] };
  private undeclaredUses: [Node, Binding][] = [];
  private freeNames = new Set<string>();
  /** What is set before its `var` lands on the timeline, where any script may read it as a member. */
  private readonly setUndeclared = new Set<Binding>();
  private readonly memberNames = new Set<string | undefined>();
  /** The clip's variables that the script sets before it calls anything. */
  private setAtOnce: string[] = [];
  private depth = 0;

  constructor(
    private readonly survey: Survey,
    private readonly bindings: Bindings,
    families: readonly Family[],
  ) {
    for (const [node, binding] of families.flatMap((family) => this.followFamily(family))) {
      if (this.setUndeclared.has(binding) && this.memberNames.has(binding.name))
        this.markEarly(node, binding);
    }
  }

  private followFamily({ first, others }: Family): [Node, Binding][] {
    this.undeclaredUses = [];
    this.freeNames = new Set();
    const known = first ? this.followScript(first, []) : [];
    for (const script of others) this.followScript(script, known);
    for (const [node, binding] of this.undeclaredUses) {
      if (this.freeNames.has(binding.name) || this.survey.instances.has(binding.name))
        this.markEarly(node, binding);
    }
    return this.undeclaredUses;
  }

  private markEarly(node: Node, binding: Binding): void {
    binding.isExposed = true;
    this.early.add(node);
  }

  /** Returns the clip's variables that it is sure to set. */
  private followScript(script: Script, known: readonly Key[]): Key[] {
    const end = script.body.findIndex((statement) => has(statement, /^(call|new|return)/));
    this.setAtOnce = script.body.slice(0, end < 0 ? undefined : end).flatMap((statement) => {
      const set =
        statement.kind === 'expression' && statement.expression.kind === 'assign'
          ? statement.expression.target
          : statement;
      const key = set.kind === 'var' && !set.value ? undefined : this.keyOf(set);
      return typeof key === 'string' ? [key] : [];
    });
    [this.assigned, this.declared] = [new Set(known), new Set()];
    this.list(script.body);
    return script.body.some((statement) => has(statement, /^return/))
      ? this.setAtOnce
      : [...this.assigned];
  }

  private keyOf(node: Node): Key | undefined {
    const binding = this.bindings.of(node);
    if (binding) return this.bindings.hidable.has(node) ? undefined : binding;
    if (node.kind === 'member' && this.survey.variableName(node.object) === 'this') {
      const name = this.survey.nameOf(node.name);
      return name === undefined || this.depth === 0 ? name : `this.${name}`;
    }
    const written = this.bindings.indirect.has(node) ? undefined : variableIn(node);
    return written && this.survey.nameOf(written);
  }

  private list(statements: readonly Statement[]): void {
    for (const statement of statements) this.visit(statement);
  }

  /** Follows a path that may not be taken. Returns what it would have added. */
  private maybe(...nodes: readonly (Node | undefined)[]): Progress {
    const outer = this.added;
    const added: Progress = (this.added = { assigned: [], declared: [] });
    for (const node of nodes) if (node) this.visit(node);
    for (const key of added.assigned) this.assigned.delete(key);
    for (const key of added.declared) this.declared.delete(key);
    this.added = outer;
    return added;
  }

  private add(which: keyof Progress, key: Key | undefined): void {
    const known = this[which];
    if (key === undefined || known.has(key)) return;
    known.add(key);
    this.added[which].push(key);
  }

  private visit(node: Node): void {
    switch (node.kind) {
      case 'function':
        return this.followFunction(node);
      case 'assign':
        for (const child of [...childrenOf(node.target), node.value]) this.visit(child);
        this.use(node.target, true);
        return this.add('assigned', this.keyOf(node.target));
      case 'var':
      case 'functionDeclaration':
        for (const child of childrenOf(node)) this.visit(child);
        this.add('declared', this.bindings.of(node));
        this.use(node);
        return this.add(
          'assigned',
          node.kind === 'var' && !node.value ? undefined : this.keyOf(node),
        );
      case 'if':
        return this.followIf(node.test, node.then, node.otherwise);
      case 'logical':
      case 'conditional':
      case 'switch':
      case 'try':
      case 'block':
      case 'doWhile':
      case 'with':
        return this.followBranches(node);
      case 'loop':
        for (const child of [node.init, node.test]) if (child) this.visit(child);
        this.maybe(...node.body);
        return void this.maybe(...node.update);
      case 'forIn':
        this.visit(node.object);
        return void this.maybe(this.keySetter(node.key, node.declares), ...node.body);
      default:
        for (const child of childrenOf(node)) this.visit(child);
        this.use(node);
    }
  }

  private keySetter(
    target: Extract<Statement, { kind: 'forIn' }>['key'],
    declares: boolean,
  ): Expression {
    if (declares) this.add('declared', this.bindings.of(target));
    return { kind: 'assign', target, value: { kind: 'literal', value: '' } };
  }

  private followBranches(node: Node): void {
    const children = childrenOf(node);
    const [head, ...rest] = children;
    if (node.kind === 'try') {
      const { body, handler, finalizer = [] } = node;
      const caught = handler ? [this.keySetter(handler.caught, false), ...handler.body] : [];
      for (const part of [body, caught, finalizer]) this.maybe(...part);
    } else if (node.kind === 'block' || node.kind === 'doWhile') {
      this.maybe(...node.body);
      if (node.kind === 'doWhile') this.maybe(node.test);
    } else if (head) {
      this.visit(head);
      if (node.kind === 'switch')
        for (const { test, body } of node.cases) this.maybe(test, ...body);
      else if (node.kind === 'with') this.maybe(...rest);
      else for (const branch of rest) this.maybe(branch);
    }
  }

  private followIf(test: Expression, then: Statement[], otherwise: Statement[]): void {
    this.visit(test);
    const [ifSo, ifNot] = [this.maybe(...then), this.maybe(...otherwise)];
    for (const which of ['assigned', 'declared'] as const) {
      const others = new Set(ifNot[which]);
      const both = leaves(then)
        ? others
        : ifSo[which].filter((key) => leaves(otherwise) || others.has(key));
      for (const key of both) this.add(which, key);
    }
  }

  private followFunction(body: Extract<Node, { kind: 'function' }>): void {
    const { assigned, declared, added } = this;
    const frame = this.bindings.frames.get(body);
    const inherited = frame?.outer ? [...assigned, ...this.setAtOnce] : [];
    const own = [...(frame?.variables.values() ?? []), ...(frame?.registers.values() ?? [])];
    const parameters = own.filter(({ isParameter }) => isParameter);
    const outerVariables = [];
    for (let outer = frame?.outer; outer; outer = outer.outer)
      outerVariables.push(...outer.variables.values());
    this.assigned = new Set([
      ...inherited.filter((key) => !(typeof key === 'string' && key.startsWith('this.'))),
      ...parameters,
    ]);
    this.declared = new Set([...outerVariables, ...parameters]);
    this.added = { assigned: [], declared: [] };
    this.depth++;
    this.list(body.body);
    this.depth--;
    Object.assign(this, { assigned, declared, added });
  }

  private use(node: Node, isSet = false): void {
    if (node.kind === 'member' && !isSet) this.memberNames.add(this.survey.nameOf(node.name));
    const key = this.keyOf(node);
    if (key === undefined) return;
    if (this.assigned.has(key)) this.afterAssignment.add(node);
    if (typeof key === 'string') this.freeNames.add(key);
    if (typeof key === 'string' || key.isRegister || this.declared.has(key)) return;
    this.undeclaredUses.push([node, key]);
    if (isSet) this.setUndeclared.add(key);
  }
}

function leaves(statements: readonly Statement[]): boolean {
  return /^(return|throw|break|continue)$/.test(statements.at(-1)?.kind ?? '');
}

/** Whether a node of such a kind runs as part of a statement. */
function has(statement: Statement, kinds: RegExp): boolean {
  let found = false;
  walk(statement, ({ kind }) => {
    found ||= kinds.test(kind);
    return kind !== 'function';
  });
  return found;
}
