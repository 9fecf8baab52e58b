/**
 * Works out which of Flash's objects an expression may be. It goes by name over the whole movie:
 * whatever is assigned to any `feed` is what each `feed` may be. Only the report rests on it.
 */
import { addTo } from '../../../swf/read/tidy';
import type { Expression, FunctionLiteral, Node, Script } from '../../../translator/tree';
import { textOf, walk } from '../../../translator/walk';

export const GLOBAL = '_global';
export const CLIP = 'MovieClip.prototype';
export const BUTTON = 'Button.prototype';
export const FIELD = 'TextField.prototype';
export const ARRAY = 'Array.prototype';
/** A clip as the holder of a script's variables, such as `_root`. */
export const TIMELINE = '(timeline)';
export const UNKNOWN = '(unknown)';
const OWN = '(own)';

/**
 * One of the constants above, a function of the movie's, or the path to a built-in such as `System`.
 * An instance has the path to its prototype.
 */
export type Owner = string | FunctionLiteral;

export interface Scope {
  readonly parent?: Scope;
  /** The function whose body this is, if it is not a whole script's. */
  readonly function?: FunctionLiteral;
  /** The objects of the `with` statements round it. */
  readonly withs: readonly Site[];
  /** The function's own variables, and its registers. */
  readonly variables: Map<string, Source[]>;
  readonly registers: Map<string, Source[]>;
}

export interface Site<Kind extends Node = Expression> {
  readonly node: Kind;
  readonly scope: Scope;
}

/** Gives what may have been put into a variable. */
type Source = () => readonly Owner[];

/** A value is followed back through this many expressions. */
const MAX_STEPS = 40;
const TIMELINE_NAMES = /^(_root|_parent|_level\d+)$/;

/** The built-in methods that make an instance: what of, and which argument names it. */
const MAKERS: Readonly<Record<string, readonly [owner: string, nameAt?: number]>> = {
  attachMovie: [CLIP, 1],
  createEmptyMovieClip: [CLIP, 0],
  duplicateMovieClip: [CLIP, 0],
  getInstanceAtDepth: [CLIP],
  createTextField: [FIELD, 0],
  getLocal: ['SharedObject.prototype'],
  getRemote: ['SharedObject.prototype'],
};

export class Owners {
  /** Every node that names something, or assigns to it. */
  readonly sites = new Map<Script, Site<Node>[]>();
  private readonly sources = new Map<string, Source[]>();
  private readonly calls = new Map<string, Site[][]>();
  private readonly results = new Map<FunctionLiteral, Source[]>();
  /** Where each function was put. */
  private readonly homes = new Map<FunctionLiteral, { name: string; object?: Site }>();
  private readonly constructed = new Set<string>();
  private readonly inheritance: { subclass: Site; base: Source }[] = [];
  private readonly known = new Map<object, readonly Owner[]>();
  /** By folded spelling, the paths that lead to a built-in. */
  private readonly paths = new Map<string, string>();
  private readonly makers: ReadonlyMap<string, (typeof MAKERS)[string]>;
  private steps = 0;

  constructor(
    scripts: Iterable<Script>,
    instances: Iterable<readonly [name: string, owner: string]>,
    builtIns: Iterable<string>,
    /** Gives names that mean the same one spelling. */
    readonly fold: (name: string) => string,
  ) {
    this.makers = new Map(Object.entries(MAKERS).map(([name, made]) => [fold(name), made]));
    for (const path of builtIns) {
      const steps = path.split('.');
      const starts = steps.map((_, at) => steps.slice(0, at + 1).join('.'));
      for (const start of starts) this.paths.set(fold(start), start);
    }
    for (const [name, owner] of instances) addTo(this.sources, fold(name), () => [owner]);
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

  /** Whether the movie has something of its own by that name. */
  isDefined(name: string): boolean {
    return this.sources.has(name);
  }

  /** What a step of a site's name is looked up on. */
  holdersOf({ node, scope }: Site<Node>, step: number): readonly Owner[] {
    if ('object' in node) return this.of({ node: node.object, scope });
    const steps = this.stepsOf(node);
    if (step > 0) return this.ofPath(steps.slice(0, step), scope);
    const name = steps[0] ?? '';
    if (variableIn(scope, name)) return [OWN];
    const withs = scope.withs.flatMap((object) => this.of(object));
    return [...withs, TIMELINE, GLOBAL];
  }

  /** What the movie puts under a name. */
  valuesOf(name: string): readonly Owner[] {
    return this.from(this.sources.get(name));
  }

  private read(root: Node, scope: Scope, sites: Site<Node>[]): void {
    walk(root, (node) => {
      this.learn(node, scope);
      if ('name' in node || node.kind === 'property' || node.kind === 'assign')
        sites.push({ node, scope });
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

  private scopeOf(literal: FunctionLiteral, parent: Scope): Scope {
    const scope = {
      ...parent,
      parent,
      function: literal,
      variables: new Map(),
      registers: new Map(),
    };
    literal.parameters.forEach(({ name, local }, at) => {
      const given: Source = () => {
        const calls = this.calls.get(this.homes.get(literal)?.name ?? '') ?? [];
        const values = calls.flatMap((args) => (args[at] ? this.of(args[at]) : []));
        return values.length > 0 ? values : [UNKNOWN];
      };
      if (local === undefined) addTo(scope.variables, this.fold(name), given);
      else addTo(scope.registers, local, given);
    });
    return scope;
  }

  private learn(node: Node, scope: Scope): void {
    const source =
      (value: Expression): Source =>
      (): readonly Owner[] =>
        this.of({ node: value, scope });
    const put = (
      into: Map<string, Source[]>,
      name?: string,
      value?: Expression,
      object?: Site,
    ): void => {
      if (name === undefined) return;
      addTo(into, name, value ? source(value) : (): Owner[] => []);
      const literal = value && functionIn(value);
      if (literal && !this.homes.has(literal)) this.homes.set(literal, { name, object });
    };
    const declared = scope.function ? scope.variables : this.sources;
    const name = this.stepsOf(node).at(-1);
    switch (node.kind) {
      case 'assign': {
        const { target, value } = node;
        const last = this.stepsOf(target).at(-1);
        if (target.kind === 'local') addTo(scope.registers, target.name, source(value));
        else if (target.kind === 'variable')
          put(variableIn(scope, last ?? '') ?? this.sources, last, value);
        else if (target.kind === 'member') {
          const object = { node: target.object, scope };
          if (last === 'prototype')
            this.inheritance.push({ subclass: object, base: source(value) });
          else put(this.sources, last, value, object);
        }
        break;
      }
      case 'var':
        put(declared, name, node.value);
        break;
      case 'functionDeclaration':
        put(declared, this.fold(node.name), node.function);
        break;
      case 'object':
        for (const entry of node.entries) {
          const text = textOf(entry.name);
          put(this.sources, text && this.fold(text), entry.value, { node, scope });
        }
        break;
      case 'return':
        if (scope.function) addTo(this.results, scope.function, source(node.value));
        break;
      case 'command': {
        const [subclass, superclass] = node.operands;
        if (node.name !== 'extends' || !subclass || !superclass) break;
        const base: Source = () => this.instancesOf(source(superclass)());
        this.inheritance.push({ subclass: { node: subclass, scope }, base });
        break;
      }
      case 'new':
      case 'newMethod':
      case 'call':
      case 'callMethod': {
        if (name === undefined) break;
        if (node.kind.startsWith('new')) this.constructed.add(name);
        addTo(
          this.calls,
          name,
          node.args.map((arg) => ({ node: arg, scope })),
        );
        const [made, nameAt = -1] = this.makers.get(name) ?? [];
        const given = node.args[nameAt] && textOf(node.args[nameAt]);
        if (made && given) addTo(this.sources, this.fold(given), () => [made]);
        break;
      }
    }
  }

  private of({ node, scope }: Site): readonly Owner[] {
    return this.once(node, () => {
      const of = (inner: Expression): readonly Owner[] => this.of({ node: inner, scope });
      switch (node.kind) {
        case 'literal':
          return node.value === undefined || node.value === null ? [] : [OWN];
        case 'object':
          return [OWN];
        case 'array':
          return [ARRAY];
        case 'function':
          return [node];
        case 'assign':
          return of(node.value);
        case 'logical':
          return [...of(node.left), ...of(node.right)];
        case 'conditional':
          return [...of(node.then), ...of(node.otherwise)];
        case 'local':
          return this.from(scope.registers.get(node.name));
        case 'preloaded':
          return this.ofPath([node.name], scope);
        case 'variable':
        case 'member':
          return this.named({ node, scope });
        case 'new':
        case 'newMethod':
          return this.instancesOf(this.named({ node, scope }));
        case 'call':
        case 'callMethod': {
          const [made] = this.makers.get(this.stepsOf(node).at(-1) ?? '') ?? [];
          if (made) return [made];
          return this.named({ node, scope }).flatMap((callee) =>
            typeof callee === 'string' ? UNKNOWN : this.from(this.results.get(callee)),
          );
        }
        default:
          return [UNKNOWN];
      }
    });
  }

  private named({ node, scope }: Site): readonly Owner[] {
    const steps = this.stepsOf(node);
    const [name] = steps;
    if (name === undefined) return [UNKNOWN];
    if (!('object' in node)) return this.ofPath(steps, scope);
    return this.member(this.of({ node: node.object, scope }), name);
  }

  private ofPath([first = '', ...rest]: readonly string[], scope: Scope): readonly Owner[] {
    return rest.reduce((holders, name) => this.member(holders, name), this.variable(first, scope));
  }

  private variable(name: string, scope: Scope): readonly Owner[] {
    if (name === 'this' || name === 'super') return this.selfIn(scope);
    const own = variableIn(scope, name);
    if (own) return this.from(own.get(name));
    return this.member([...scope.withs.flatMap((object) => this.of(object)), GLOBAL], name);
  }

  private member(holders: readonly Owner[], name: string): readonly Owner[] {
    if (name === GLOBAL) return [GLOBAL];
    if (TIMELINE_NAMES.test(name)) return [TIMELINE];
    if (name === 'prototype') return this.instancesOf(holders);
    const builtIns = holders.flatMap((holder) => {
      if (typeof holder !== 'string') return [];
      return this.paths.get(holder === GLOBAL ? name : `${this.fold(holder)}.${name}`) ?? [];
    });
    return builtIns.length > 0 && !this.isDefined(name)
      ? builtIns
      : [...builtIns, ...this.valuesOf(name)];
  }

  private selfIn({ function: literal }: Scope): readonly Owner[] {
    if (!literal) return [TIMELINE];
    const home = this.homes.get(literal);
    if (home && this.constructed.has(home.name)) return this.instancesOf([literal]);
    const holders = home?.object ? this.of(home.object) : [UNKNOWN];
    // A function on `_global` is most often a class, which `registerClass` may construct.
    return holders.map((holder) => (holder === GLOBAL ? UNKNOWN : holder));
  }

  private instancesOf(classes: readonly Owner[]): readonly Owner[] {
    return classes.flatMap((one) => {
      if (typeof one === 'string')
        return (
          this.paths.get(this.fold(`${one}.prototype`)) ??
          (this.paths.has(this.fold(one)) ? OWN : UNKNOWN)
        );
      return this.once(one.body, () => {
        const bases = this.inheritance.filter(({ subclass }) => this.of(subclass).includes(one));
        const inherited = bases.flatMap(({ base }) => base());
        // A clip of the movie's own class has that class's methods before Flash's.
        return bases.length > 0
          ? inherited.map((base) => (base === CLIP ? TIMELINE : base))
          : [OWN];
      });
    });
  }

  private from(sources: readonly Source[] | undefined): readonly Owner[] {
    return sources ? this.once(sources, () => sources.flatMap((source) => source())) : [UNKNOWN];
  }

  /** What comes back round to itself adds nothing. */
  private once(key: object, find: () => readonly Owner[]): readonly Owner[] {
    const known = this.known.get(key);
    if (known) return known;
    if (this.steps >= MAX_STEPS) return [UNKNOWN];
    this.known.set(key, []);
    this.steps++;
    const found = [...new Set(find())];
    this.steps--;
    this.known.set(key, found);
    return found;
  }
}

/** The variables of the nearest function that has one of that name. */
function variableIn(scope: Scope | undefined, name: string): Scope['variables'] | undefined {
  return scope && (scope.variables.has(name) ? scope.variables : variableIn(scope.parent, name));
}

/** The function in `a = b = function () {}`. */
function functionIn(value: Expression): FunctionLiteral | undefined {
  let last = value;
  while (last.kind === 'assign') last = last.value;
  return last.kind === 'function' ? last : undefined;
}
