/** Calls a method by its trait, and makes a value of it. */
import { parseSignature } from './signatures';
import { perMovie } from './running';
import { type Member, isClass, traitsOf } from './traits';
import { cast, coerceArguments } from './types';
import { type Class, type ScriptFunction, isObject } from './value';

type Fields = Record<string, unknown>;

const BOUND = Symbol('bound methods');
/** For each function that is a method, how many parameters it declares. */
const arities = new WeakMap<object, number>();

export function isMethod(value: object): boolean {
  return arities.has(value);
}

export function arityOf(value: ScriptFunction): number {
  return arities.get(value) ?? value.length;
}

/** A companion's methods are on its own prototype, and its statics on itself. */
function codeOf(self: unknown, { holder, field }: Member): ScriptFunction {
  const isApart = holder.table.isCompanion && !(isClass(self) && holder.statics.open.has(field));
  return ((isApart ? holder.type.prototype : self) as Fields)[field] as ScriptFunction;
}

export function callMethod(self: unknown, member: Member, args: unknown[]): unknown {
  return apply(codeOf(self, member), self, member, args);
}

function apply(code: ScriptFunction, self: unknown, member: Member, args: unknown[]): unknown {
  const { signature, holder, name } = member;
  return Reflect.apply(code, self, signature ? coerceArguments(args, signature, holder, name) : []);
}

function asMethod(
  closure: ScriptFunction,
  { signature }: Pick<Member, 'signature'>,
): ScriptFunction {
  arities.set(closure, signature?.parameters.length ?? 0);
  return closure;
}

/** The same function each time, which keeps its object and coerces its arguments. */
export function bind(self: unknown, member: Member, code = codeOf(self, member)): ScriptFunction {
  if (isMethod(code)) return code;
  const make = (): ScriptFunction => asMethod((...args) => apply(code, self, member, args), member);
  if (!isObject(self)) return make();
  if (!Object.hasOwn(self, BOUND)) Object.defineProperty(self, BOUND, { value: new Map() });
  const known = (self as Record<symbol, unknown>)[BOUND] as Map<ScriptFunction, ScriptFunction>;
  const bound = known.get(code) ?? make();
  known.set(code, bound);
  return bound;
}

/** A method as a class's `prototype` has it: it works on whatever it is called on. */
export function unbind(member: Member): ScriptFunction {
  const { holder, field } = member;
  const code = (holder.type.prototype as Fields)[field] as ScriptFunction;
  const lenient = {
    ...member,
    signature: member.signature && {
      ...member.signature,
      required: 0,
      rest: member.signature.rest ?? '*',
    },
  };
  return Object.defineProperty(
    function (this: unknown, ...args: unknown[]): unknown {
      return apply(code, cast(this, holder.type), lenient, args);
    },
    'length',
    { value: member.signature?.parameters.length },
  );
}

/**
 * Makes `this.onClick` a function that keeps its object, as every method does in ActionScript.
 * A class names the methods, static or not, that are handed on as values.
 */
export function bindMethods(type: Class, ...fields: string[]): void {
  for (const field of fields) {
    for (const owner of [type, type.prototype as object]) {
      const code = Object.getOwnPropertyDescriptor(owner, field)?.value as unknown;
      if (typeof code !== 'function') continue;
      let member: Member | undefined;
      Object.defineProperty(owner, field, {
        configurable: true,
        get(this: object) {
          member ??= declarationOf(type, field, owner === type);
          const self = owner === type ? type : this;
          return bind(self, member, code as ScriptFunction);
        },
      });
    }
  }
}

/** A method that the class's table lacks takes any arguments. */
function declarationOf(type: Class, field: string, isStatic: boolean): Member {
  const holder = traitsOf(type);
  const { open, others } = isStatic ? holder.statics : holder.members;
  const found = [...open.values(), ...[...others.values()].flat()].find(
    (one) => one.field === field,
  );
  return found ?? ({ holder, field, name: field, signature: parseSignature('(...*)') } as Member);
}

const closures = perMovie(() => new Map<unknown, ScriptFunction>());

/** A package's function, such as `trace`, as a value. */
export function functionValue(
  code: (...args: never[]) => unknown,
  spelt: string,
  scope?: Class,
): ScriptFunction {
  const known = closures().get(code);
  if (known) return known;
  const signature = parseSignature(spelt);
  const closure: ScriptFunction = (...args) =>
    Reflect.apply(
      code,
      undefined,
      coerceArguments(args, signature, scope && traitsOf(scope), code.name),
    ) as unknown;
  closures().set(code, asMethod(closure, { signature }));
  return closure;
}
