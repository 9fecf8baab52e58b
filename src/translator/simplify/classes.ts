/** Decides which of the classes that scripts build can be TypeScript's, and takes their statements out. */
import { setsTarget } from '../analysis/bindings';
import { placeSetBy } from '../analysis/control-flow';
import { apiMembers, instanceInterface } from '../analysis/flash-api';
import { type NameIndex, variableName } from '../analysis/name-index';
import type { SourceScript } from '../source';
import type { Expression, FunctionLiteral, Node, Script, Statement } from '../tree';
import { textOf, walk } from '../walk';
import {
  type ClassMember,
  type Draft,
  type Reading,
  chainOf,
  guardedBy,
  keyOf,
  pathOf,
  readClasses,
  returnedBy,
} from './class-patterns';
import { member, rewrite, statementOf } from './rewrite';
import { staticsToHide } from './statics';

export type { ClassMember };

export interface ClassShape extends Pick<Draft, 'path' | 'constructor' | 'members' | 'defaults'> {
  readonly name: string;
  /** Another of these, or one of Flash's by its name. */
  readonly base: ClassShape | string;
  /** It came from ActionScript 2, whose classes hide their members from `for…in`. */
  readonly isCompiled: boolean;
  readonly script: SourceScript;
}

/** Those that work as a base whether or not their constructor is called. */
const PLAIN_BASES = ['Object', 'MovieClip'];
const DEEPEST_INHERITANCE = 32;

export function ancestorsOf({ base }: ClassShape): ClassShape[] {
  return typeof base === 'string' ? [] : [base, ...ancestorsOf(base)];
}

export function builtInBaseOf({ base }: ClassShape): string {
  return typeof base === 'string' ? base : builtInBaseOf(base);
}

/** The arguments of a `super(…)`, if the node is one. */
export function superCallIn(node: Node): Expression[] | undefined {
  if (node.kind === 'call') return textOf(node.name) === 'super' ? node.args : undefined;
  const isNameless = node.kind === 'callMethod' && node.name.kind === 'literal' && !node.name.value;
  return isNameless && variableName(node.object) === 'super' ? node.args : undefined;
}

export class Classes {
  /** Each after its base. */
  readonly all: ClassShape[] = [];
  /** Where a class comes to be, its functions stay in the tree as an array, for the analyses to read. */
  readonly definitions = new Map<Node, ClassShape>();
  /** The `new Base()` that a class has for its prototype. */
  readonly inheritances = new Map<Node, ClassShape>();
  /** By class, the statics that it must not be seen to inherit. */
  readonly hiddenStatics: ReadonlyMap<object, readonly string[]>;

  private readonly byKey = new Map<string, ClassShape>();
  private readonly owners = new Map<Node, ClassShape>();
  private readonly drafts = new Map<string, [Draft, SourceScript] | undefined>();
  private readonly shapes = new Map<Draft, ClassShape | undefined>();
  private readonly settings = new Map<string, number>();

  /** `trees` are the scripts that run on the root, which they change. */
  constructor(
    trees: ReadonlyMap<SourceScript, Script>,
    all: readonly Script[],
    private readonly names: NameIndex,
  ) {
    // In SWF 5 a function runs on the clip on which it is called, which a class cannot do.
    const readable =
      names.version < 6 ? [] : [...trees].filter(([, tree]) => !setsTarget(tree.body));
    const readings = readable.map(([script, tree]) => [script, tree, readClasses(tree)] as const);
    for (const [script, , { drafts }] of readings) {
      for (const draft of drafts) {
        const key = keyOf(draft.path);
        this.drafts.set(key, this.drafts.has(key) ? undefined : [draft, script]);
      }
    }
    if (this.drafts.size > 0) all.forEach((tree) => this.countSettings(tree));
    for (const key of this.drafts.keys()) this.shapeAt(key, 0);
    for (const [, tree, reading] of readings)
      if (reading.drafts.some((draft) => this.shapes.get(draft))) this.takeOut(tree, reading);
    this.hiddenStatics = staticsToHide(this.all, all, (node) => this.namedBy(node));
  }

  /** The class that a path such as `shop.Order` names, or that `new` does. */
  namedBy(node: Node): ClassShape | undefined {
    const name = 'name' in node && typeof node.name === 'object' ? textOf(node.name) : undefined;
    const path = name !== undefined && this.byKey.size > 0 ? pathOf(node) : undefined;
    const shape = path && this.byKey.get(keyOf(path));
    return shape && (keyOf(path) === path.join('.') || path[0] === shape.path[0])
      ? shape
      : undefined;
  }

  /** The class whose constructor or member a function is. */
  ownerOf(body: Node): ClassShape | undefined {
    return this.owners.get(body);
  }

  /** Counts the statements that set each path, or the prototype at its end. */
  private countSettings(tree: Script): void {
    const count = (path: readonly string[] | undefined): void => {
      if (path) this.settings.set(keyOf(path), (this.settings.get(keyOf(path)) ?? 0) + 1);
    };
    walk(tree, (node) => {
      const place = placeSetBy(node) ?? (node.kind === 'delete' ? node.target : undefined);
      if (place?.kind === 'functionDeclaration') count([place.name]);
      else if (place?.kind === 'var') count([textOf(place.name) ?? '']);
      else if (place) count(pathOf(place));
      if (node.kind === 'command' && node.name === 'extends')
        count([...(pathOf(node.operands[0] as Expression) ?? ['']), 'prototype']);
      return true;
    });
  }

  private shapeAt(key: string, depth: number): ClassShape | undefined {
    const [draft, script] = this.drafts.get(key) ?? [];
    if (!draft || !script || depth > DEEPEST_INHERITANCE) return undefined;
    if (this.shapes.has(draft)) return this.shapes.get(draft);
    this.shapes.set(draft, undefined);
    const baseKey = keyOf(draft.basePath ?? ['Object']);
    const builtIn = this.settings.has(baseKey) ? undefined : this.names.builtIn(baseKey);
    const base =
      builtIn !== undefined && instanceInterface(builtIn)
        ? builtIn
        : this.shapeAt(baseKey, depth + 1);
    const isClass =
      draft.guard ?? draft.basePath ?? draft.members.some(({ isStatic }) => !isStatic);
    const isOnce =
      this.settings.get(key) === 1 &&
      (this.settings.get(`${key}.prototype`) ?? 0) <= (draft.basePath ? 1 : 0);
    if (!base || !isClass || !isOnce || this.names.builtIn(key) !== undefined) return undefined;
    const { path, constructor, members, defaults } = draft;
    const shape = {
      name: path.at(-1) ?? '',
      path,
      constructor,
      members,
      defaults,
      base,
      script,
      isCompiled: !!draft.guard,
    };
    if (!isConstructible(shape) || !members.every((one) => fitsAncestors(shape, one)))
      return undefined;
    this.shapes.set(draft, shape);
    this.byKey.set(key, shape);
    this.all.push(shape);
    for (const source of [constructor, ...members.map((one) => one.source)])
      this.owners.set(source, shape);
    return shape;
  }

  private takeOut(tree: Script, { drafts, aliases }: Reading): void {
    const replacements = new Map<Statement, Statement[]>();
    const packages = new Set<string>();
    const guards = new Set<Statement | undefined>();
    for (const draft of drafts) {
      const shape = this.shapes.get(draft);
      if (!shape) continue;
      guards.add(draft.guard);
      for (let length = 2; length < shape.path.length; length++)
        packages.add(keyOf(shape.path.slice(0, length)));
      for (const { kind, source } of shape.members) if (kind === 'set') source.body.pop();
      const functions: Expression = {
        kind: 'array',
        elements: [shape.constructor, ...shape.members.map(({ source }) => source)],
      };
      this.definitions.set(functions, shape);
      replacements.set(draft.head, [statementOf(functions)]);
      for (const [statement, variables] of draft.absorbed) {
        const settings = variables.map((target) =>
          statementOf({ kind: 'assign', target: target as never, value: partOf(shape, true) }),
        );
        const made =
          statement === draft.inheritance?.statement ? draft.inheritance.made : undefined;
        const isNeeded =
          made && (made.args.length > 0 || !PLAIN_BASES.includes(shape.base as string));
        if (isNeeded) this.inheritances.set(made, shape);
        replacements.set(statement, [...(isNeeded ? [statementOf(made)] : []), ...settings]);
      }
      const hiding = draft.guard?.then.find((statement) => isHiding(statement));
      if (hiding && shape.defaults.length === 0 && !draft.isClosed) replacements.set(hiding, []);
    }
    const flatten = (statement: Statement): Statement[] => {
      if (guards.has(statement) && statement.kind === 'if') return statement.then.flatMap(flatten);
      return (
        replacements.get(statement) ?? (isPackageGuard(statement, packages) ? [] : [statement])
      );
    };
    tree.body = tree.body.flatMap(flatten);
    rewrite(
      tree,
      (node) => {
        const part = aliases.get(node);
        const shape = part && this.shapes.get(part.draft);
        return shape && partOf(shape, part.isPrototype);
      },
      true,
    );
  }
}

function partOf({ path: [owner, ...names] }: ClassShape, isPrototype: boolean): Expression {
  const start: Expression = { kind: 'preloaded', name: owner === '_root' ? owner : '_global' };
  return [...names, ...(isPrototype ? ['prototype'] : [])].reduce<Expression>(member, start);
}

function isPackageGuard(statement: Statement, packages: ReadonlySet<string>): boolean {
  const isPackage = packages.has(keyOf(guardedBy(statement) ?? ['']));
  return (
    isPackage &&
    statement.kind === 'if' &&
    statement.then.length === 1 &&
    /^(new|object)$/.test(chainOf(statement.then[0] as Statement).value?.kind ?? '')
  );
}

function isHiding(statement: Statement): boolean {
  const { value } = chainOf(statement);
  return (
    value?.kind === 'call' &&
    textOf(value.name) === 'ASSetPropFlags' &&
    value.args[1]?.kind === 'literal' &&
    value.args[1].value === null
  );
}

/** The member of that name that a class has from its ancestors. */
export function inheritedKind(
  shape: ClassShape,
  name: string,
  isStatic: boolean,
): 'method' | 'property' | undefined {
  const inherited = ancestorsOf(shape)
    .flatMap(({ members }) => members)
    .find((one) => one.name === name && one.isStatic === isStatic);
  if (inherited) return inherited.kind === 'method' ? 'method' : 'property';
  const builtIn = isStatic
    ? undefined
    : apiMembers(instanceInterface(builtInBaseOf(shape)) ?? '').get(name);
  return builtIn && (builtIn.parameters ? 'method' : 'property');
}

/** TypeScript lets no method override a property, nor the other way round. */
function fitsAncestors(shape: ClassShape, { name, kind, isStatic, source }: ClassMember): boolean {
  const inherited = inheritedKind(shape, name, isStatic);
  return (!inherited || (inherited === 'method') === (kind === 'method')) && !setsThis(source);
}

function setsThis(source: FunctionLiteral): boolean {
  let found = false;
  walk(source, (node) => {
    const place = placeSetBy(node);
    found ||= place?.kind === 'variable' && variableName(place) === 'this';
    return node === source || node.kind !== 'function';
  });
  return found;
}

/** JavaScript wants one `super(…)` before any use of `this`, and lets no constructor give a value. */
function isConstructible(shape: ClassShape): boolean {
  const { constructor, base } = shape;
  const at = constructor.body.findIndex(
    (statement) => statement.kind === 'expression' && superCallIn(statement.expression),
  );
  const call = constructor.body[at];
  const explained = new Set<Node>();
  let isSound =
    returnedBy(constructor).length === 0 &&
    !setsThis(constructor) &&
    (at >= 0 || PLAIN_BASES.includes(base as string));
  constructor.body.forEach((statement, index) => {
    walk(statement, (node) => {
      const isOwnCall = call?.kind === 'expression' && node === call.expression;
      if (
        node.kind === 'callMethod' &&
        variableName(node.object) === 'super' &&
        (isOwnCall ||
          (index > at && inheritedKind(shape, textOf(node.name) ?? '', false) === 'method'))
      )
        explained.add(node.object);
      const name =
        node.kind === 'variable' || node.kind === 'preloaded' ? variableName(node) : undefined;
      if ((superCallIn(node) && !isOwnCall) || (name === 'super' && !explained.has(node)))
        isSound = false;
      if (index <= at && (name === 'this' || node.kind === 'return')) isSound = false;
      return node.kind !== 'function';
    });
  });
  return isSound;
}
