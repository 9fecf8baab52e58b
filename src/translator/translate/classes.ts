/**
 * Finds ActionScript 2's classes. Its compilers write one as plain statements, inside
 * `if (!_global.Name)`: the constructor goes in one register and its prototype in another, and the
 * members are then assigned to those.
 */
import type { Expression, FunctionLiteral, If, Local, Node, Script, Statement } from '../tree';
import { textOf, walk } from '../walk';
import { isIdentifier } from './syntax';

export interface ClassMember {
  readonly name: string;
  readonly kind: 'method' | 'get' | 'set';
  readonly isStatic: boolean;
  readonly source: FunctionLiteral;
}

export interface ClassShape {
  readonly name: string;
  /** The superclass or, from the compiler for SWF 6, the new instance of it that is the prototype. */
  base?: Expression;
  readonly members: ClassMember[];
}

export class Classes {
  /** By its constructor. */
  readonly shapes = new Map<Node, ClassShape>();
  /** The statements that a class now stands for. They stay in the tree, for the analyses to read. */
  readonly absorbed = new Set<Node>();

  /** Rewrites the head of each class that it finds. */
  constructor(scripts: readonly Script[]) {
    for (const statement of scripts.flatMap(({ body }) => body)) {
      if (statement.kind === 'if' && statement.otherwise.length === 0) this.read(statement);
    }
  }

  private read(guard: If): void {
    const [head, ...rest] = guard.then;
    const { places, value: constructor } = chainOf(head);
    const own = places.find((place) => place.kind === 'local');
    const home = places.find((place) => place.kind === 'member');
    const name = home && textOf(home.name);
    if (
      constructor?.kind !== 'function' ||
      !own ||
      places.length !== 2 ||
      !home ||
      !isMemberName(name)
    )
      return;

    const shape: ClassShape = { name, members: [] };
    const extension =
      rest[0]?.kind === 'command' && rest[0].name === 'extends' ? rest[0] : undefined;
    const second = chainOf(rest[extension ? 1 : 0]);
    const prototype = second.places.find((place) => place.kind === 'local');
    const isFresh = second.value?.kind === 'new' || second.value?.kind === 'newMethod';
    const named = isFresh ? second.places.find((place) => place.kind === 'member') : second.value;
    if (!prototype || named?.kind !== 'member' || textOf(named.name) !== 'prototype') return;
    shape.base = isFresh ? second.value : extension?.operands[1];

    const body = rest.slice(extension ? 2 : 1);
    this.absorbMembers(shape, body, own.name, prototype.name);
    const base: Statement[] = shape.base ? [{ kind: 'expression', expression: shape.base }] : [];
    const fetch = setting(prototype, { kind: 'member', object: { ...own }, name: named.name });
    const isFetched = body.some(
      (statement) => !this.absorbed.has(statement) && uses(statement, prototype.name),
    );
    for (const statement of isFetched ? base : [...base, fetch]) this.absorbed.add(statement);
    guard.then = [...base, setting(own, constructor), setting(home, { ...own }), fetch, ...body];
    rename(
      guard,
      new Map([
        [own.name, name],
        [prototype.name, 'prototype'],
      ]),
    );
    this.shapes.set(constructor, shape);
  }

  private absorbMembers(
    shape: ClassShape,
    body: readonly Statement[],
    own: string,
    prototype: string,
  ): void {
    const isStaticOn = (owner: Expression): boolean | undefined =>
      owner.kind !== 'local' || ![own, prototype].includes(owner.name)
        ? undefined
        : owner.name === own;
    const indexOf = (name: string, isStatic: boolean): number =>
      shape.members.findIndex((member) => member.name === name && member.isStatic === isStatic);

    for (const statement of body) {
      const {
        places: [place, ...more],
        value,
      } = chainOf(statement);
      if (place?.kind === 'member' && value?.kind === 'function' && more.length === 0) {
        const [name, isStatic] = [textOf(place.name), isStaticOn(place.object)];
        if (
          isStatic === undefined ||
          !isMemberName(name) ||
          name === shape.name ||
          indexOf(name, isStatic) >= 0
        )
          continue;
        shape.members.push({ name, kind: 'method', isStatic, source: value });
        this.absorbed.add(statement);
      } else if (value?.kind === 'callMethod' && !place && textOf(value.name) === 'addProperty') {
        const [name, isStatic] = [value.args[0] && textOf(value.args[0]), isStaticOn(value.object)];
        if (
          isStatic === undefined ||
          !isMemberName(name) ||
          name === shape.name ||
          indexOf(name, isStatic) >= 0
        )
          continue;
        const parts = (['get', 'set'] as const).map((kind, at) => {
          const [given, index] = [value.args[at + 1], indexOf(`__${kind}__${name}`, isStatic)];
          const source = shape.members[index]?.source;
          const isAbsent = !source && given?.kind === 'function' && given.body.length === 0;
          return {
            kind,
            index,
            source,
            isSound: isAbsent || (source && given?.kind === 'member' && fits(kind, source)),
          };
        });
        if (!parts.every(({ isSound }) => isSound) || !parts.some(({ source }) => source)) continue;
        for (const { kind, index, source } of parts) {
          if (!source) continue;
          // The compiler ends a setter by returning the getter's value, which `defineClass` does for it.
          if (kind === 'set') this.absorbed.add(source.body.at(-1) ?? source);
          shape.members[index] = { name, kind, isStatic, source };
        }
        this.absorbed.add(statement);
      }
    }
  }
}

function isMemberName(name: string | undefined): name is string {
  return (
    name !== undefined &&
    isIdentifier(name) &&
    !/^(constructor|prototype|__proto__|__resolve)$/i.test(name)
  );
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

/** The places and the value of `a = b = value`. */
function chainOf(statement: Statement | undefined): { places: Expression[]; value?: Expression } {
  const places: Expression[] = [];
  let value = statement?.kind === 'expression' ? statement.expression : undefined;
  for (; value?.kind === 'assign'; value = value.value) places.push(value.target);
  return { places, value };
}

function setting(
  target: Local | Extract<Expression, { kind: 'member' }>,
  value: Expression,
): Statement {
  return { kind: 'expression', expression: { kind: 'assign', target, value } };
}

function localsIn(root: Node): Local[] {
  const found: Local[] = [];
  walk(root, (node) => {
    if (node.kind === 'local') found.push(node);
    return node.kind !== 'function';
  });
  return found;
}

function uses(statement: Statement, name: string): boolean {
  return localsIn(statement).some((local) => local.name === name);
}

function rename(root: Node, names: ReadonlyMap<string, string>): void {
  for (const local of new Set(localsIn(root))) local.name = names.get(local.name) ?? local.name;
}
