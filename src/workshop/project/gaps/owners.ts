/**
 * Works out which of Flash's objects an expression may be. It goes by name over the whole movie:
 * whatever is assigned to any `feed` is what each `feed` may be. Only the report rests on it.
 */
import type { Expression, FunctionLiteral, Node } from '../../../translator/tree';
import {
  type Assignments,
  type Scope,
  type Site,
  type Source,
  madeBy,
  variablesWith,
} from './assignments';
import { ARRAY, CLIP, GLOBAL, IN_EVERY_VERSION, SINCE_SWF_8 } from './documented';

/** A clip as the holder of a script's variables, such as `_root`. */
export const TIMELINE = '(timeline)';
export const UNKNOWN = '(unknown)';
const OWN = '(own)';

/**
 * One of the constants above, a function of the movie's, or the path to a built-in such as `System`.
 * An instance has the path to its prototype.
 */
export type Owner = string | FunctionLiteral;

/** A value is followed back through this many expressions. */
const MAX_STEPS = 40;
const TIMELINE_NAMES = /^(_root|_parent|_level\d+)$/;

export class Owners {
  private readonly known = new Map<object, readonly Owner[]>();
  /** By folded spelling, the paths that lead to a built-in. */
  private readonly paths = new Map<string, string>();
  private steps = 0;

  constructor(private readonly index: Assignments) {
    for (const path of Object.keys({ ...IN_EVERY_VERSION, ...SINCE_SWF_8 })) {
      const steps = path.split('.');
      const starts = steps.map((_, at) => steps.slice(0, at + 1).join('.'));
      for (const start of starts) this.paths.set(index.fold(start), start);
    }
  }

  /** What a step of a site's name is looked up on. */
  holdersOf({ node, scope }: Site<Node>, step: number): readonly Owner[] {
    if ('object' in node) return this.of({ node: node.object, scope });
    const steps = this.index.stepsOf(node);
    if (step > 0) return this.ofPath(steps.slice(0, step), scope);
    if (variablesWith(steps[0], scope)) return [OWN];
    const withs = scope.withs.flatMap((object) => this.of(object));
    return [...withs, TIMELINE, GLOBAL];
  }

  /** Whether the movie has a function of its own by that name. */
  hasFunction(name: string): boolean {
    return this.valuesOf(name).some((value) => typeof value !== 'string');
  }

  /** What the movie has put functions on under a name. */
  homesOf(name: string): readonly Owner[] {
    return this.valuesOf(name).flatMap((value) => {
      const object = typeof value === 'string' ? undefined : this.index.homes.get(value)?.object;
      return object ? this.of(object) : [];
    });
  }

  private valuesOf(name: string): readonly Owner[] {
    return this.from(this.index.members.get(name));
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
          const made = madeBy(this.index.stepsOf(node).at(-1));
          if (made) return [made];
          return this.named({ node, scope }).flatMap((callee) =>
            typeof callee === 'string' ? UNKNOWN : this.from(this.index.results.get(callee)),
          );
        }
        default:
          return [UNKNOWN];
      }
    });
  }

  private named({ node, scope }: Site): readonly Owner[] {
    const steps = this.index.stepsOf(node);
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
    const own = variablesWith(name, scope);
    if (own) return this.from(own.get(name));
    return this.member([...scope.withs.flatMap((object) => this.of(object)), GLOBAL], name);
  }

  private member(holders: readonly Owner[], name: string): readonly Owner[] {
    if (name === GLOBAL) return [GLOBAL];
    if (TIMELINE_NAMES.test(name)) return [TIMELINE];
    if (name === 'prototype') return this.instancesOf(holders);
    const builtIns = holders.flatMap((holder) => {
      if (typeof holder !== 'string') return [];
      return this.paths.get(holder === GLOBAL ? name : `${this.index.fold(holder)}.${name}`) ?? [];
    });
    const isOnlyFlashs = builtIns.length > 0 && !this.index.members.has(name);
    return isOnlyFlashs ? builtIns : [...builtIns, ...this.valuesOf(name)];
  }

  private selfIn({ function: literal }: Scope): readonly Owner[] {
    if (!literal) return [TIMELINE];
    const home = this.index.homes.get(literal);
    if (home && this.index.namesConstructed.has(home.name)) return this.instancesOf([literal]);
    const holders = home?.object ? this.of(home.object) : [UNKNOWN];
    // A function on `_global` is most often a class, which `registerClass` may construct.
    return holders.map((holder) => (holder === GLOBAL ? UNKNOWN : holder));
  }

  private instancesOf(classes: readonly Owner[]): readonly Owner[] {
    return classes.flatMap((one) => {
      if (typeof one === 'string')
        return (
          this.paths.get(this.index.fold(`${one}.prototype`)) ??
          (this.paths.has(this.index.fold(one)) ? OWN : UNKNOWN)
        );
      return this.once(one.body, () => {
        const bases = this.index.inheritance.filter(({ subclass }) =>
          this.of(subclass).includes(one),
        );
        const inherited = bases.flatMap(({ base, isSuperclass }) =>
          isSuperclass ? this.instancesOf(this.of(base)) : this.of(base),
        );
        // A clip of the movie's own class has that class's methods before Flash's.
        return bases.length > 0
          ? inherited.map((base) => (base === CLIP ? TIMELINE : base))
          : [OWN];
      });
    });
  }

  private from(sources: readonly Source[] | undefined): readonly Owner[] {
    if (!sources) return [UNKNOWN];
    const { calls, homes } = this.index;
    return this.once(sources, () =>
      sources.flatMap((source) => {
        if (typeof source === 'string') return source;
        if ('node' in source) return this.of(source);
        const given = calls
          .get(homes.get(source.callee)?.name)
          ?.flatMap((args) => args[source.at] ?? []);
        return given?.length ? given.flatMap((arg) => this.of(arg)) : UNKNOWN;
      }),
    );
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
