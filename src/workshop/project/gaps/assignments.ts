/** What a movie's scripts put under each name, and where they use names. */
import { addTo } from '../../../swf/read/tidy';
import type {
  Call,
  Expression,
  FunctionLiteral,
  MethodCall,
  Node,
  Script,
} from '../../../translator/tree';
import { textOf, walk } from '../../../translator/walk';
import { CLIP, FIELD } from './documented';

export interface Scope {
  readonly parent?: Scope;
  /** The function whose body this is, if it is not a whole script's. */
  readonly function?: FunctionLiteral;
  /** The objects of the `with` statements round it. */
  readonly withs: readonly Site[];
  /** The function's own variables, and its registers. */
  readonly variables: Variables;
  readonly registers: Variables;
}

export interface Site<Kind extends Node = Expression> {
  readonly node: Kind;
  readonly scope: Scope;
}

/** An expression's value, a function's argument, or an instance by the path to its prototype. */
export type Source = Site | { readonly callee: FunctionLiteral; readonly at: number } | string;
type Variables = Map<string, Source[]>;

/** The built-in methods that make an instance: what of, and which argument names it. */
const MAKERS = new Map<string | undefined, readonly [made: string, nameAt?: number]>([
  ['attachmovie', [CLIP, 1]],
  ['createemptymovieclip', [CLIP, 0]],
  ['duplicatemovieclip', [CLIP, 0]],
  ['getinstanceatdepth', [CLIP]],
  ['createtextfield', [FIELD, 0]],
  ['getlocal', ['SharedObject.prototype']],
  ['getremote', ['SharedObject.prototype']],
]);

export class Assignments {
  /** Every node that has a name, and each `getProperty` and `setProperty`. */
  readonly sites = new Map<Script, Site<Node>[]>();
  /** Members and timelines' variables, of whatever object. */
  readonly members: Variables = new Map();
  readonly namesRead = new Set<string>();
  readonly namesConstructed = new Set<string>();
  /** The arguments of each call, by the name that is called. */
  readonly calls = new Map<string | undefined, Site[][]>();
  readonly results = new Map<FunctionLiteral, Source[]>();
  /** Where each function was put. */
  readonly homes = new Map<FunctionLiteral, { name: string; object?: Site }>();
  /** A base is a superclass, or an instance that was made the prototype. */
  readonly inheritance: { subclass: Site; base: Site; isSuperclass: boolean }[] = [];
  private readonly targets = new Set<Node>();

  constructor(
    scripts: Iterable<Script>,
    instances: Iterable<readonly [name: string, prototype: string]>,
    /** Gives names that mean the same one spelling. */
    readonly fold: (name: string) => string,
  ) {
    for (const [name, prototype] of instances) addTo(this.members, fold(name), prototype);
    for (const script of scripts) {
      const sites: Site<Node>[] = [];
      this.sites.set(script, sites);
      this.read(script, { withs: [], variables: new Map(), registers: new Map() }, sites);
    }
  }

  /** The steps of the name that a node spells out, which for a variable may be a path. */
  stepsOf(node: Node): string[] {
    const text = 'name' in node && typeof node.name === 'object' ? textOf(node.name) : undefined;
    if (text === undefined) return [];
    return 'object' in node ? [this.fold(text)] : this.fold(text).split(/[.:/]/);
  }

  private read(root: Node, scope: Scope, sites: Site<Node>[]): void {
    walk(root, (node) => {
      this.learn(node, scope);
      if ('name' in node || node.kind === 'property') sites.push({ node, scope });
      if (node.kind !== 'function' && node.kind !== 'with') return true;
      if (node.kind === 'with') this.read(node.object, scope, sites);
      const inner =
        node.kind === 'with'
          ? { ...scope, withs: [...scope.withs, { node: node.object, scope }] }
          : this.scopeOf(node, scope);
      for (const statement of node.body) this.read(statement, inner, sites);
      return false;
    });
  }

  private scopeOf(callee: FunctionLiteral, parent: Scope): Scope {
    const variables: Variables = new Map();
    const registers: Variables = new Map();
    callee.parameters.forEach(({ name, local }, at) =>
      addTo(local === undefined ? variables : registers, local ?? this.fold(name), { callee, at }),
    );
    return { parent, function: callee, withs: parent.withs, variables, registers };
  }

  private learn(node: Node, scope: Scope): void {
    const here = (value: Expression): Site => ({ node: value, scope });
    const declared = scope.function ? scope.variables : this.members;
    const steps = this.stepsOf(node);
    const isWritten = this.targets.delete(node) || node.kind === 'var';
    for (const name of isWritten ? steps.slice(0, -1) : steps) this.namesRead.add(name);

    if (node.kind === 'assign') this.assign(node.target, here(node.value));
    else if (node.kind === 'var') this.put(declared, steps.at(-1), node.value && here(node.value));
    else if (node.kind === 'functionDeclaration')
      this.put(declared, this.fold(node.name), here(node.function));
    else if (node.kind === 'return' && scope.function)
      addTo(this.results, scope.function, here(node.value));
    else if ('args' in node) this.call(node, node.args.map(here));
    else if (node.kind === 'object') {
      for (const { name, value } of node.entries)
        this.put(this.members, this.fold(textOf(name) ?? ''), here(value), here(node));
    } else if (node.kind === 'command' && node.name === 'extends') {
      const [subclass, base] = node.operands.map(here);
      if (subclass && base) this.inheritance.push({ subclass, base, isSuperclass: true });
    }
  }

  private assign(target: Expression, value: Site): void {
    const { scope } = value;
    const name = this.stepsOf(target).at(-1);
    this.targets.add(target);
    if (target.kind === 'local') addTo(scope.registers, target.name, value);
    if (target.kind === 'variable')
      this.put(variablesWith(name, scope) ?? this.members, name, value);
    if (target.kind !== 'member') return;
    const object = { node: target.object, scope };
    if (name !== 'prototype') this.put(this.members, name, value, object);
    else this.inheritance.push({ subclass: object, base: value, isSuperclass: false });
  }

  private put(into: Variables, name: string | undefined, value?: Site, object?: Site): void {
    if (!name) return;
    if (!value) return void into.set(name, into.get(name) ?? []);
    addTo(into, name, value);
    // A class of ActionScript 2 is `_global.Name = register = function () {}`.
    const { node } = value;
    const literal = node.kind === 'assign' ? node.value : node;
    if (literal.kind === 'function' && !this.homes.has(literal))
      this.homes.set(literal, { name, object });
  }

  private call(node: Call | MethodCall, args: Site[]): void {
    const name = this.stepsOf(node).at(-1);
    if (name === undefined) return;
    addTo(this.calls, name, args);
    if (node.kind.startsWith('new')) this.namesConstructed.add(name);
    const [made, nameAt = -1] = MAKERS.get(name.toLowerCase()) ?? [];
    const given = node.args[nameAt] && textOf(node.args[nameAt]);
    if (made && given) addTo(this.members, this.fold(given), made);
  }
}

/** The prototype of what a built-in method of that name makes. */
export function madeBy(method: string | undefined): string | undefined {
  return MAKERS.get(method?.toLowerCase())?.[0];
}

/** The variables of the nearest function that has one of that name. */
export function variablesWith(name = '', scope?: Scope): Variables | undefined {
  return scope && (scope.variables.has(name) ? scope.variables : variablesWith(name, scope.parent));
}
