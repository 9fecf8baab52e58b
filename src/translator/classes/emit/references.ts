/** Finds what a name or a member means: something that TypeScript can name plainly, or else a late-bound property. */
import {
  ANY_NAMESPACE,
  type Name,
  type Namespace,
  type ScriptInfo,
  isNamespace,
} from '../../avm2/abc';
import { bare } from '../../avm2/fold';
import type { Expression as Node, Local, Lookup, Place } from '../../avm2/tree';
import {
  type Expression,
  arrayOf,
  identifier,
  literal,
  member as access,
} from '../../print/syntax';
import type { Definition } from '../model/program';
import {
  type Member,
  Shape,
  type Type,
  type Typed,
  isClassType,
  isLoose,
  isNumeric,
  isShape,
} from '../model/types';
import { constantOf, present } from './coerce';
import type { Scope, Value } from './scope';
import { isXml, xmlQuery } from './xml';

export interface Late {
  readonly kind: 'late';
  readonly object: Expression;
  readonly key: Expression;
  /** What reading it gives, where that can be said with a type. */
  readonly read?: () => Value;
}

export type Reference =
  | Late
  /** `late` is for what it does not allow, such as setting a constant, so that Flash's error is thrown. */
  | {
      readonly kind: 'member';
      readonly object: Value;
      readonly member: Member;
      readonly late: () => Late;
    }
  /** An element, or a length. */
  | {
      readonly kind: 'plain';
      readonly value: Value;
      readonly takes: Typed | undefined;
      readonly late: () => Late;
    }
  | { readonly kind: 'local'; readonly local: Local }
  | { readonly kind: 'value'; readonly value: Value; readonly late: () => Late }
  /** A function or constant of one of Flash's packages. */
  | { readonly kind: 'global'; readonly member: Member; readonly late: () => Late }
  /** In a `with`: the first, if the test holds. */
  | {
      readonly kind: 'either';
      readonly test: Expression;
      readonly first: Reference;
      readonly second: Reference;
    };

const CONSTANTS = new Map([
  ['undefined', undefined],
  ['NaN', NaN],
  ['Infinity', Infinity],
]);

export function localValue(scope: Scope, local: Local): Value {
  if (!scope.types.has(local)) scope.types.set(local, '*');
  return { code: identifier(local.name ?? ''), type: scope.types.get(local) ?? '*' };
}

export function classValue(scope: Scope, shape: Shape): Value {
  return { code: scope.classOf(shape), type: shape.classType };
}

function globalValue(scope: Scope): Value {
  return { code: scope.helper('globalObject'), type: '*' };
}

export function referenceTo(scope: Scope, place: Place): Reference {
  if (place.kind === 'local') return { kind: 'local', local: place };
  if (place.kind === 'variable') return variable(scope, place, place.operands);
  const [object, ...parts] = place.operands;
  if (place.kind === 'slot') return slot(scope, object, place.slot);
  const { name } = place;
  if (object.kind === 'super') return inherited(scope, name, parts);
  const found = object.kind === 'global' ? scope.program.definition(name) : undefined;
  return found ? definition(scope, found) : property(scope, scope.value(object), name, parts);
}

/** A name whose computed parts turn out to be constants. */
function settled(scope: Scope, name: Name, parts: readonly Node[]): [Name, Node[]] {
  let [known, rest] = [name, [...parts]];
  const namespace = !name.namespaces && parts[0] ? namespaceIn(scope, bare(parts[0])) : undefined;
  if (namespace) [known, rest] = [{ ...known, namespaces: new Set([namespace]) }, rest.slice(1)];
  const key = name.local === undefined ? rest.at(-1) : undefined;
  if (key?.kind === 'literal' && typeof key.value === 'string' && key.value !== '*')
    [known, rest] = [{ ...known, local: key.value }, rest.slice(0, -1)];
  return [known, rest];
}

function namespaceIn(scope: Scope, node: Node): Namespace | undefined {
  if (node.kind === 'namespace') return node.namespace;
  const found =
    node.kind === 'variable' && node.withs.length === 0 && !node.local
      ? outerMeaning(scope, node)
      : undefined;
  const value =
    found && !(found instanceof Shape) && found.kind === 'constant'
      ? found.initial?.value
      : undefined;
  return isNamespace(value) ? value : undefined;
}

/** Whether a name could be a member that only some code may see. */
function mayBeHidden(
  scope: Scope,
  { local, namespaces }: Name,
  key: Node | undefined,
  type: Type,
): boolean {
  const { hidden, finder } = scope.program;
  const isSeen = (member: Member): boolean =>
    member.access !== 'namespace' && !!namespaces && finder.sees(namespaces, member);
  if (local !== undefined) return !!hidden.get(local)?.some(isSeen);
  const holder = isClassType(type) ? type.of : isLoose(type) ? scope.shape : type;
  if (!isShape(holder)) return false;
  let start = key && bare(key);
  while (start?.kind === 'binary' && start.operator === '+') start = bare(start.operands[0]);
  const prefix = start?.kind === 'literal' ? String(start.value) : '';
  const couldBe = ({ name }: Member): boolean =>
    prefix
      ? name.startsWith(prefix)
      : !/^(frame\d+|__set\w+)$/.test(name) && (!isLoose(type) || scope.program.literals.has(name));
  return holder.lineage.some(
    (one) =>
      !one.isNative &&
      one.own(isClassType(type)).some((member) => isSeen(member) && couldBe(member)),
  );
}

export function keyOf(
  scope: Scope,
  name: Name,
  parts: readonly Node[],
  type: Type,
  computed?: Value,
): Expression {
  const { local, namespaces, isAttribute } = name;
  const value = local === undefined ? (computed ?? scope.value(parts.at(-1) as Node)) : undefined;
  let key = value?.code ?? literal(local);
  if (!namespaces) key = scope.helper('qualified', scope.value(parts[0] as Node).code, key);
  else if (namespaces.has(ANY_NAMESPACE)) key = scope.helper('qualified', literal(null), key);
  else if (!value || !isNumeric(value.type)) {
    const { finder, declaredUris, hidden, hasXml } = scope.program;
    const { isOpen, uris } = finder.reachOf(namespaces);
    const isUsed = (uri: string): boolean =>
      (hasXml &&
        declaredUris.has(uri) &&
        (isXml(type) || type === '*') &&
        !/mx\/internal$/.test(uri)) ||
      !!hidden
        .get(local ?? '')
        ?.some(({ access: kind, namespace }) => kind === 'namespace' && namespace.uri === uri);
    const own = isOpen ? [...uris].filter(isUsed) : [...uris];
    const all = [...(isOpen ? [''] : []), ...own].map(literal);
    if (own.length > 0)
      key = scope.helper('qualified', all.length > 1 ? arrayOf(all) : (all[0] as Expression), key);
    if (!isAttribute && !isXml(type) && mayBeHidden(scope, name, parts.at(-1), type))
      key = scope.helper('within', scope.classOf(scope.shape), key);
  }
  return isAttribute ? scope.helper('attribute', key) : key;
}

/** The member that a value of some type is sure to have. */
function memberOf(scope: Scope, type: Type, name: Name): Member | undefined {
  const { program } = scope;
  if (isClassType(type)) return program.finder.member(type.of, name, true);
  const shape = isLoose(type) ? undefined : program.shapeOf(type);
  return shape && !program.unsound.has(shape) ? program.finder.member(shape, name) : undefined;
}

function isList(type: Type): boolean {
  return (
    type === 'Array' ||
    (isShape(type) && (!!type.element || type.lineage.at(-1)?.standsFor === 'Array'))
  );
}

export function property(
  scope: Scope,
  object: Value,
  spelt: Name,
  given: readonly Node[],
): Reference {
  const [name, parts] = settled(scope, spelt, given);
  const { type } = object;
  const index = name.local === undefined ? scope.value(parts.at(-1) as Node) : undefined;
  const query = (): Value => {
    const key = keyOf(scope, { ...name, isAttribute: false }, parts, type, index);
    return xmlQuery(scope, object, name.isAttribute ? 'attribute' : 'child', key);
  };
  // Whatever is no index gives a list.
  const isQuery = isXml(type) && (name.isAttribute || /^\D/.test(name.local ?? ''));
  const late = (): Late => ({
    kind: 'late',
    object: object.code,
    key: keyOf(scope, name, parts, type, index),
    read: isQuery ? query : undefined,
  });
  const element = isShape(type) ? type.element : undefined;
  const isOpen =
    !!name.namespaces && !name.isAttribute && scope.program.finder.reachOf(name.namespaces).isOpen;
  if (
    index &&
    isOpen &&
    isNumeric(index.type) &&
    isList(type) &&
    !(element && scope.frame.catches)
  ) {
    const value = { code: access(present(object), index.code), type: element ?? '*' };
    // What is typed as a vector of anything may be one of some class.
    return { kind: 'plain', value, takes: element === '*' ? undefined : value, late };
  }
  const member = memberOf(scope, type, name);
  if (member) return { kind: 'member', object, member, late };
  if (name.local === 'length' && isOpen && (isList(type) || type === 'String')) {
    const value: Value = { code: access(present(object), 'length'), type: 'int', isCount: true };
    return {
      kind: 'plain',
      value,
      takes: isList(type) && !element ? { type: 'uint' } : undefined,
      late,
    };
  }
  noteIfMissing(scope, type, name);
  return late();
}

/** A compiler gives a name just one namespace where it has found the member in Flash's declarations. */
function noteIfMissing(scope: Scope, type: Type, name: Name): void {
  const { finder, natives } = scope.program;
  const shape = isClassType(type) ? type.of : type;
  const native = isShape(shape) ? shape.lineage.find(({ isNative }) => isNative) : undefined;
  if (
    !isShape(shape) ||
    !native ||
    native.standsFor ||
    name.namespaces?.size !== 1 ||
    name.local === undefined
  )
    return;
  if (
    /^(XML|XMLList|Dictionary|Proxy|URLVariables)$/.test(native.id) ||
    /^(prototype|constructor)$/.test(name.local)
  )
    return;
  const isOurs =
    finder.member(natives.shape('ObjectClass'), name) ?? scope.program.memberNames.has(name.local);
  if (!isOurs && finder.reachOf(name.namespaces).isOpen)
    scope.use({ kind: 'missing', name: `${native.name}.${name.local}` });
}

function inherited(scope: Scope, spelt: Name, given: readonly Node[]): Reference {
  const [name, parts] = settled(scope, spelt, given);
  const { base } = scope.shape;
  const member = base && !scope.isStatic ? scope.program.finder.member(base, name) : undefined;
  const self = scope.self();
  const late = (): Late => ({
    kind: 'late',
    object: self.code,
    key: keyOf(scope, name, parts, self.type),
  });
  if (member) {
    const isVirtual =
      (member.kind === 'method' || member.kind === 'accessor') && !scope.isSelfNamed;
    return {
      kind: 'member',
      object: isVirtual ? { ...self, code: identifier('super') } : self,
      member,
      late,
    };
  }
  noteIfMissing(scope, base ?? 'Object', name);
  // Asking the object itself would find the override, which is what is running.
  const prototype = scope.helper('get', scope.classOf(base ?? 'Object'), literal('prototype'));
  const isOverridden = scope.program.finder.member(scope.shape, name);
  return isOverridden ? { ...late(), object: prototype } : late();
}

function slot(scope: Scope, object: Node, number: number): Reference {
  const found =
    object.kind === 'global'
      ? scope.program.inSlot(scope.shape.script as ScriptInfo, number)
      : undefined;
  if (found) return definition(scope, found);
  const value = scope.value(object);
  const { type } = value;
  const members = isClassType(type)
    ? type.of.own(true)
    : isShape(type)
      ? type.lineage.flatMap((one) => one.own(false))
      : [];
  const member = members.find((one) => one.slot === number);
  const late = (): Late => ({
    kind: 'late',
    object: value.code,
    key: literal(member?.name ?? `slot ${number}`),
  });
  if (!member) scope.use({ kind: 'missing', name: `the variable in slot ${number} of an object` });
  return member ? { kind: 'member', object: value, member, late } : late();
}

function definition(scope: Scope, found: Definition): Reference {
  const name = found instanceof Shape ? found.localName : found.name;
  const late = (): Late => ({ kind: 'late', object: globalValue(scope).code, key: literal(name) });
  if (found instanceof Shape) return { kind: 'value', value: classValue(scope, found), late };
  if (found.holder.isNative && found.holder.id === '')
    return { kind: 'global', member: found, late };
  const object = found.isStatic ? classValue(scope, found.holder) : scope.self();
  const key = (): Expression =>
    !found.holder.info && !found.holder.isNative
      ? literal(name)
      : keyOf(scope, { local: name, namespaces: new Set([found.namespace]) }, [], object.type);
  return {
    kind: 'member',
    object,
    member: found,
    late: () => ({ kind: 'late', object: object.code, key: key() }),
  };
}

/** What a bare name means outside the function: a member, a static of the class or of a base, or a definition. */
export function outerMeaning(
  { program, shape, isStatic }: Pick<Scope, 'program' | 'shape' | 'isStatic'>,
  { name, seesThis }: Lookup,
): Definition | undefined {
  const { finder } = program;
  const own = !isStatic && seesThis ? finder.member(shape, name) : undefined;
  if (own) return own;
  for (const holder of shape.info ? shape.lineage : []) {
    const found = finder.member(holder, name, true);
    if (found) return found;
  }
  return name.isAttribute ? undefined : program.definition(name);
}

function variable(scope: Scope, lookup: Lookup, given: readonly Node[]): Reference {
  const [name, parts] = settled(scope, lookup.name, given);
  const [innermost, ...withs] = lookup.withs;
  const further = (): Reference => variable(scope, { ...lookup, name, withs }, parts);
  if (innermost) {
    const object = localValue(scope, innermost);
    const { type } = object;
    if (isXml(type) && name.isAttribute && withs.length === 0) {
      const late = (): Late => ({
        kind: 'late',
        object: object.code,
        key: keyOf(scope, name, parts, type),
      });
      const key = keyOf(scope, { ...name, isAttribute: false }, parts, type);
      const code = scope.helper('requiredAttribute', object.code, key);
      return { kind: 'value', value: { code, type: scope.program.natives.shape('XMLList') }, late };
    }
    if (!isXml(type) && memberOf(scope, type, name)) return property(scope, object, name, parts);
    if (
      isShape(type) &&
      !type.isDynamic &&
      !scope.program.memberNames.has(name.local ?? '') &&
      type.subclasses.length === 0 &&
      isFinal(type)
    )
      return further();
    return either(scope, object, name, parts, further());
  }
  if (lookup.local) return { kind: 'local', local: lookup.local };
  const found = outerMeaning(scope, { ...lookup, name });
  if (found) return definition(scope, found);
  const outermost = (): Late => ({
    kind: 'late',
    object: globalValue(scope).code,
    key: keyOf(scope, name, parts, 'Array'),
  });
  if (CONSTANTS.has(name.local ?? ''))
    return { kind: 'value', value: constantOf(CONSTANTS.get(name.local ?? '')), late: outermost };
  const { program, shape } = scope;
  const isOwn = program.finder.member(program.natives.shape('ObjectClass'), name);
  if (name.local === 'prototype' && shape.info)
    return property(scope, classValue(scope, shape), name, parts);
  if (isOwn && shape.info) return property(scope, scope.self(), name, parts);
  if (
    name.local !== undefined &&
    !program.globalsSet.has(name.local) &&
    !isOwn &&
    name.local !== 'constructor'
  )
    scope.noteMissing(name);
  const [namespace] = name.namespaces?.size === 1 ? name.namespaces : [];
  const key =
    namespace?.kind === 'public' && namespace.uri && name.local
      ? literal(`${namespace.uri}.${name.local}`)
      : outermost().key;
  const reference: Reference = {
    kind: 'value',
    value: { code: scope.helper('undeclared', key), type: '*' },
    late: outermost,
  };
  // A member that we have not got may be one of a base that we have not got.
  const isUnknown = parts.length > 0 || shape.lineage.some(({ missingBase }) => missingBase);
  return isUnknown && shape.info ? either(scope, scope.self(), name, parts, reference) : reference;
}

/** Whether no class of Flash's has more members than it. */
function isFinal(type: Shape): boolean {
  return !type.isNative || !/^(Display|Interactive|Sprite|Event)/.test(type.id);
}

function either(
  scope: Scope,
  object: Value,
  name: Name,
  parts: readonly Node[],
  second: Reference,
): Reference {
  const key = (): Expression => keyOf(scope, name, parts, object.type);
  const first: Late = { kind: 'late', object: object.code, key: key() };
  return { kind: 'either', test: scope.helper('has', object.code, key()), first, second };
}
