/**
 * Reads the statements by which a script builds a class: a constructor, what it extends, and the
 * functions that are put on it and on its prototype. ActionScript 2's compilers write them inside
 * `if (!_global.Name)`, and ActionScript 1's authors by hand.
 */
import { placeSetBy } from '../analysis/control-flow';
import { variableName } from '../analysis/name-index';
import { isIdentifier } from '../print/syntax';
import type {
  Call,
  Expression,
  FunctionLiteral,
  If,
  MethodCall,
  Node,
  Script,
  Statement,
} from '../tree';
import { textOf, walk } from '../walk';

export interface ClassMember {
  readonly name: string;
  readonly kind: 'method' | 'get' | 'set';
  readonly isStatic: boolean;
  readonly source: FunctionLiteral;
}

/** A constructor, or its prototype. */
export interface Part {
  readonly draft: Draft;
  readonly isPrototype: boolean;
}

/** What may turn out to be a class. */
export interface Draft {
  /** From `_global` or `_root`. */
  readonly path: readonly string[];
  readonly constructor: FunctionLiteral;
  readonly head: Statement;
  readonly guard: If | undefined;
  readonly members: ClassMember[];
  /** The statements that the class would stand for, and what must stay of each. */
  readonly absorbed: Map<Statement, Expression[]>;
  /** The names on its prototype that have a value before any other code can run. */
  readonly defaults: string[];
  basePath?: readonly string[];
  /** `new Base()`, where that is its prototype. */
  inheritance?: { readonly statement: Statement; readonly made: Call | MethodCall };
  /** Other code may have run since its head, so nothing more can be moved up into it. */
  isClosed: boolean;
}

export interface Reading {
  readonly drafts: Draft[];
  /** The registers and variables that stand for a part of a draft. */
  readonly aliases: Map<Node, Part>;
}

/** The names in `a.b.c`, if that is all that the expression is. */
export function pathOf(node: Node): string[] | undefined {
  if (node.kind === 'preloaded' || node.kind === 'variable' || node.kind === 'new') {
    const name = node.kind === 'new' ? textOf(node.name) : variableName(node);
    return name === undefined ? undefined : [name];
  }
  if (node.kind !== 'member' && node.kind !== 'newMethod') return undefined;
  const name = textOf(node.name);
  const start =
    name === undefined || node.object.kind === 'new' || node.object.kind === 'newMethod'
      ? undefined
      : pathOf(node.object);
  return start && (name ? [...start, name] : start);
}

/** A path without the `_global` or `_root` that it may start from. */
export function keyOf(path: readonly string[]): string {
  return (path[0] === '_global' || path[0] === '_root' ? path.slice(1) : path).join('.');
}

/** The path that `if (!_global.a.B)` tests. */
export function guardedBy(statement: Statement): string[] | undefined {
  if (statement.kind !== 'if' || statement.otherwise.length > 0) return undefined;
  const { test } = statement;
  const path = test.kind === 'unary' && test.operator === '!' ? pathOf(test.operand) : undefined;
  return path && path.length > 1 && path[0] === '_global' ? path : undefined;
}

/** The places and the value of `a = b = value`. */
export function chainOf(statement: Statement): { places: Expression[]; value?: Expression } {
  const places: Expression[] = [];
  if (statement.kind === 'var') places.push({ kind: 'variable', name: statement.name });
  if (statement.kind === 'functionDeclaration')
    return {
      places: [{ kind: 'variable', name: { kind: 'literal', value: statement.name } }],
      value: statement.function,
    };
  let value =
    statement.kind === 'expression'
      ? statement.expression
      : statement.kind === 'var'
        ? statement.value
        : undefined;
  for (; value?.kind === 'assign'; value = value.value) places.push(value.target);
  return { places, value };
}

/** The values that a function returns, apart from a plain undefined. */
export function returnedBy(source: FunctionLiteral): Expression[] {
  const returns: Expression[] = [];
  walk(source, (node) => {
    const isEmpty =
      node.kind === 'return' && node.value.kind === 'literal' && node.value.value === undefined;
    if (node.kind === 'return' && !isEmpty) returns.push(node.value);
    return node === source || node.kind !== 'function';
  });
  return returns;
}

/** Flash's own functions and classes that run none of the movie's code. */
const QUIET = /^(registerClass|addProperty|ASSetPropFlags|Object|Array|Date|TextFormat)$/;

export function readClasses(script: Script): Reading {
  const reader = new ClassReader();
  for (const statement of script.body) {
    const path = guardedBy(statement);
    const isClass =
      path &&
      statement.kind === 'if' &&
      statement.then.some((inner) => chainOf(inner).value?.kind === 'function');
    for (const inner of isClass ? statement.then : [statement])
      reader.read(inner, isClass ? statement : undefined);
  }
  return reader;
}

class ClassReader implements Reading {
  readonly drafts: Draft[] = [];
  readonly aliases = new Map<Node, Part>();
  private readonly byKey = new Map<string, Draft>();
  private readonly held = new Map<string, Part>();
  private open: Draft[] = [];

  read(statement: Statement, guard: If | undefined): void {
    const { places, value } = chainOf(statement);
    const isTaken =
      value?.kind === 'function'
        ? this.readMember(statement, places, value) ||
          this.readHead(statement, places, value, guard)
        : this.readExtension(statement) ||
          (value &&
            (this.readPrototype(statement, places, value) || this.readAccessor(statement, value)));
    if (!isTaken) this.readOther(statement, places);
  }

  private partIn(node: Expression): Part | undefined {
    const held = this.held.get(aliasKey(node) ?? '');
    if (held) return held;
    const owner =
      node.kind === 'member' && textOf(node.name) === 'prototype'
        ? this.partIn(node.object)
        : undefined;
    if (owner) return owner.isPrototype ? undefined : { draft: owner.draft, isPrototype: true };
    const draft = this.byKey.get(keyOf(pathOf(node) ?? []));
    return draft && node.kind !== 'new' && node.kind !== 'newMethod'
      ? { draft, isPrototype: false }
      : undefined;
  }

  /** Gives the variables among them, which other scripts may still read. */
  private hold(places: readonly Expression[], part: Part): Expression[] {
    for (const place of places) this.held.set(aliasKey(place) ?? '', part);
    return places.filter(({ kind }) => kind === 'variable');
  }

  private readHead(
    head: Statement,
    places: Expression[],
    constructor: FunctionLiteral,
    guard: If | undefined,
  ): boolean {
    const [home, other] = places.filter(({ kind }) => kind !== 'local');
    const written = home && !other ? pathOf(home) : undefined;
    const guarded = guard && guardedBy(guard);
    if (!written || !written.every(isIdentifier) || (guarded && keyOf(guarded) !== keyOf(written)))
      return false;
    const path = guarded ?? (written.length === 1 ? ['_root', ...written] : written);
    if (!guarded && (path.length > 2 || keyOf(path) === path.join('.'))) return false;
    const draft = {
      path,
      constructor,
      head,
      guard,
      members: [],
      absorbed: new Map(),
      defaults: [],
      isClosed: false,
    };
    this.drafts.push(draft);
    this.open.push(draft);
    this.byKey.set(keyOf(path), draft);
    this.held.delete(aliasKey(home as Expression) ?? '');
    this.hold(
      places.filter((place) => place !== home),
      { draft, isPrototype: false },
    );
    return true;
  }

  private readExtension(statement: Statement): boolean {
    if (statement.kind !== 'command' || statement.name !== 'extends') return false;
    const [heir, base] = statement.operands as [Expression, Expression];
    const [part, basePath] = [this.partIn(heir), pathOf(base)];
    if (!part || part.isPrototype || !basePath || !isBare(part.draft)) return false;
    part.draft.basePath = basePath;
    part.draft.absorbed.set(statement, []);
    return true;
  }

  private readPrototype(statement: Statement, places: Expression[], value: Expression): boolean {
    const aliases = places.filter((place) => aliasKey(place) !== undefined);
    const [target, other] = places.filter((place) => !aliases.includes(place));
    const part = this.partIn(target ?? value);
    if (!part || other || places.length === 0 || !part.isPrototype) return false;
    const { draft } = part;
    if (target) {
      const basePath =
        value.kind === 'new' || value.kind === 'newMethod' ? pathOf(value) : undefined;
      if (!basePath || !isBare(draft)) return false;
      this.noteAliases(value);
      Object.assign(draft, { basePath, inheritance: { statement, made: value } });
    }
    draft.absorbed.set(statement, this.hold(aliases, part));
    return true;
  }

  private readMember(
    statement: Statement,
    [place, other]: Expression[],
    source: FunctionLiteral,
  ): boolean {
    const part = place?.kind === 'member' && !other ? this.partIn(place.object) : undefined;
    const name = place?.kind === 'member' ? textOf(place.name) : undefined;
    if (!part || !isMemberName(name) || part.draft.isClosed || indexOf(part, name) >= 0)
      return false;
    if (part.isPrototype && part.draft.defaults.includes(name)) return false;
    part.draft.members.push({ name, kind: 'method', isStatic: !part.isPrototype, source });
    part.draft.absorbed.set(statement, []);
    return true;
  }

  /** The compiler names them `__get__name` and `__set__name`, and ends a setter by returning the getter's value. */
  private readAccessor(statement: Statement, value: Expression): boolean {
    if (
      value.kind !== 'callMethod' ||
      textOf(value.name) !== 'addProperty' ||
      statement.kind !== 'expression' ||
      statement.expression !== value
    )
      return false;
    const [part, written] = [this.partIn(value.object), value.args[0] && textOf(value.args[0])];
    if (!part?.draft.guard || !isMemberName(written) || indexOf(part, written) >= 0) return false;
    const { members, absorbed } = part.draft;
    const halves = (['get', 'set'] as const).map((kind, at) => {
      const [given, index] = [value.args[at + 1], indexOf(part, `__${kind}__${written}`)];
      const source = members[index]?.source;
      const isAbsent = !source && given?.kind === 'function' && given.body.length === 0;
      return {
        kind,
        index,
        source,
        isSound: isAbsent || (source && given?.kind === 'member' && fits(kind, source)),
      };
    });
    if (!halves.every(({ isSound }) => isSound) || !halves.some(({ source }) => source))
      return false;
    for (const { kind, index, source } of halves)
      if (source) members[index] = { name: written, kind, isStatic: !part.isPrototype, source };
    absorbed.set(statement, []);
    return true;
  }

  private readOther(statement: Statement, [place]: Expression[]): void {
    let mayRunCode = false;
    walk(statement, (node) => {
      const set = placeSetBy(node);
      if (set)
        this.held.delete(
          set.kind === 'var' ? `variable ${textOf(set.name)}` : (aliasKey(set) ?? ''),
        );
      const name = 'args' in node ? (textOf(node.name) ?? '') : undefined;
      const isOfMath = node.kind === 'callMethod' && pathOf(node.object)?.join() === 'Math';
      mayRunCode ||= name !== undefined && !isOfMath && !QUIET.test(name);
      return node.kind !== 'function';
    });
    this.noteAliases(statement);
    if (mayRunCode) for (const draft of this.open.splice(0)) draft.isClosed = true;
    const part = place?.kind === 'member' ? this.partIn(place.object) : undefined;
    const name = place?.kind === 'member' ? textOf(place.name) : undefined;
    if (part?.isPrototype && name !== undefined && !part.draft.isClosed)
      part.draft.defaults.push(name);
  }

  private noteAliases(root: Node): void {
    walk(root, (node) => {
      const part = this.held.get(aliasKey(node) ?? '');
      if (part) this.aliases.set(node, part);
      return node.kind !== 'function';
    });
  }
}

function aliasKey(node: Node): string | undefined {
  if (node.kind === 'local') return `register ${node.name}`;
  return node.kind === 'variable' && textOf(node.name) !== undefined
    ? `variable ${textOf(node.name)}`
    : undefined;
}

/** Nothing has been put on its first prototype, which can therefore be replaced. */
function isBare({ basePath, members, defaults, isClosed }: Draft): boolean {
  return (
    !basePath && !isClosed && defaults.length === 0 && members.every(({ isStatic }) => isStatic)
  );
}

function indexOf({ draft, isPrototype }: Part, name: string): number {
  return draft.members.findIndex(
    (member) => member.name === name && member.isStatic !== isPrototype,
  );
}

function isMemberName(name: string | undefined): name is string {
  return (
    name !== undefined &&
    isIdentifier(name) &&
    !/^(constructor|prototype|__proto__|__resolve)$/i.test(name)
  );
}

/** Whether a function can be written as JavaScript's getter or setter. */
function fits(kind: 'get' | 'set', source: FunctionLiteral): boolean {
  const returns = returnedBy(source);
  if (kind === 'get') return source.parameters.length === 0 && returns.length > 0;
  const last = source.body.at(-1);
  const endsInGetter =
    last?.kind === 'return' &&
    last.value.kind === 'callMethod' &&
    textOf(last.value.name)?.startsWith('__get__');
  return source.parameters.length === 1 && returns.length === 1 && endsInGetter === true;
}
