import { type Member, type Traits, type Value, isClass } from '../language';
import { escapeAttribute } from '../top-level/e4x/print';
import { XML } from '../top-level/e4x/xml';
import { getQualifiedClassName, traitsBehind } from './definitions';

/**
 * The public members of a value, or of a class and, under `factory`, of its instances.
 * @gap gives no metadata
 */
export function describeType(value: Value): XML {
  const name = getQualifiedClassName(value);
  if (value === null || value === undefined) return new XML(tag('type', { name, isStatic: false }));
  const traits = traitsBehind(value);
  if (!isClass(value)) {
    const isDynamic = traits.table.isDynamic ?? false;
    const facts = {
      name,
      base: traits.base?.qualifiedName,
      isDynamic,
      isFinal: false,
      isStatic: false,
    };
    return new XML(tag('type', facts, instanceSide(traits)));
  }
  return new XML(
    tag('type', { name, base: 'Class', isDynamic: true, isFinal: true, isStatic: true }, [
      ...['Class', 'Object'].map((type) => tag('extendsClass', { type })),
      tag('accessor', { name: 'prototype', access: 'readonly', type: '*', declaredBy: 'Class' }),
      ...[...traits.statics.open.values()].map(describeMember),
      tag('factory', { type: name }, instanceSide(traits)),
    ]),
  );
}

function instanceSide(traits: Traits): string[] {
  const bases: Traits[] = [];
  for (let { base } = traits; base; base = base.base) bases.push(base);
  const parameters = describeParameters(traits.signature, traits);
  const members = [...traits.members.open.values()].filter(
    ({ holder }) => holder.name !== 'Object',
  );
  return [
    ...bases.map((base) => tag('extendsClass', { type: base.qualifiedName })),
    ...[...traits.interfaces].map((one) => tag('implementsInterface', { type: one.qualifiedName })),
    ...(parameters.length > 0 ? [tag('constructor', {}, parameters)] : []),
    ...members.map(describeMember),
  ];
}

function describeMember({ kind, name, holder, gives, takes, signature }: Member): string {
  const declaredBy = holder.qualifiedName;
  if (signature) {
    const returnType = typeName(signature.result, holder);
    return tag(kind, { name, declaredBy, returnType }, describeParameters(signature, holder));
  }
  const type = typeName(gives ?? takes ?? '*', holder);
  if (kind !== 'accessor') return tag(kind, { name, type });
  const access = gives && takes ? 'readwrite' : gives ? 'readonly' : 'writeonly';
  return tag(kind, { name, access, type, declaredBy });
}

function describeParameters(
  { parameters, required }: Traits['signature'],
  scope: Traits,
): string[] {
  return parameters.map((type, at) =>
    tag('parameter', { index: at + 1, type: typeName(type, scope), optional: at >= required }),
  );
}

/** A signature has short names, and may mention null. */
function typeName(spelt: string, scope: Traits): string {
  const name = spelt.replaceAll('|null', '');
  const [, element] = /^Vector\.<(.+)>$/.exec(name) ?? [];
  if (element) return `__AS3__.vec::Vector.<${typeName(element, scope)}>`;
  const type = scope.classNamed(name);
  return type ? getQualifiedClassName(type) : name;
}

function tag(
  name: string,
  facts: Record<string, string | number | boolean | undefined>,
  children: string[] = [],
): string {
  const attributes = Object.entries(facts)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeAttribute(String(value))}"`);
  return `<${name}${attributes.join('')}>${children.join('')}</${name}>`;
}
