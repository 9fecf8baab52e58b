/** What a block of ActionScript 3 bytecode declares, with its constant pools looked up. */
import type { Primitive } from '../tree';

/** Equal namespaces are one object. A package and a namespace that an author declares are both `public`. */
export interface Namespace {
  readonly kind: 'public' | 'internal' | 'protected' | 'private' | 'any';
  readonly uri: string;
}

/** A name, and the namespaces that it may be in. A part that is missing comes from the stack. */
export interface Name {
  readonly local: string | undefined;
  readonly namespaces: ReadonlySet<Namespace> | undefined;
  readonly isAttribute?: boolean;
  /** The `T` of `Vector.<T>`. */
  readonly element?: Name;
}

export type Constant = Primitive | Namespace;

export interface Method {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly result: Name;
  /** What the register after the parameters holds. */
  readonly extra: 'rest' | 'arguments' | undefined;
  body?: Body;
}

export interface Parameter {
  readonly type: Name;
  name?: string;
  fallback?: { readonly value: Constant };
}

export interface Body {
  readonly code: Uint8Array;
  readonly handlers: readonly Handler[];
  /** The variables that inner functions, `with` and `catch` may see. */
  readonly traits: readonly Trait[];
  readonly pools: Pools;
}

export interface Handler {
  readonly from: number;
  readonly to: number;
  readonly target: number;
  readonly type: Name;
  readonly variable: Name;
}

export type Trait = {
  readonly name: string;
  readonly namespace: Namespace;
} & (
  | {
      readonly kind: 'var' | 'const';
      readonly slot: number;
      readonly type: Name;
      readonly initial: { readonly value: Constant } | undefined;
    }
  | { readonly kind: 'class'; readonly slot: number; readonly index: number }
  | {
      readonly kind: 'method' | 'get' | 'set';
      readonly method: Method;
      readonly isOverride: boolean;
    }
);

export interface ClassInfo {
  readonly name: string;
  readonly namespace: Namespace;
  readonly base: Name;
  readonly interfaces: readonly Name[];
  readonly isDynamic: boolean;
  readonly isFinal: boolean;
  readonly isInterface: boolean;
  readonly construct: Method;
  readonly traits: readonly Trait[];
  readonly initialize: Method;
  readonly statics: readonly Trait[];
}

/** A source file: its definitions, and the code that makes them. */
export interface ScriptInfo {
  readonly initialize: Method;
  readonly traits: readonly Trait[];
}

export interface Pools {
  readonly ints: number[];
  readonly uints: number[];
  readonly doubles: number[];
  readonly strings: string[];
  readonly namespaces: Namespace[];
  readonly names: Name[];
  readonly methods: Method[];
  readonly classes: ClassInfo[];
}

export interface Abc extends Pools {
  readonly scripts: readonly ScriptInfo[];
}

export const PUBLIC: Namespace = { kind: 'public', uri: '' };
export const ANY_NAMESPACE: Namespace = { kind: 'any', uri: '' };

export function publicName(local: string): Name {
  return { local, namespaces: new Set([PUBLIC]) };
}

/** The type `*`. */
export const ANY: Name = publicName('*');

export function isNamespace(constant: Constant): constant is Namespace {
  return typeof constant === 'object' && constant !== null;
}
