/** Writes down a class's traits, for late-bound access. */
import type { ClassTable } from '../../../runtime/flash/language/signatures';
import { type Member, type Shape, type Signature, type Type, isClassType } from '../model/types';

function spellType(type: Type): string {
  if (typeof type === 'string') return type;
  if (isClassType(type)) return 'Class';
  return type.element ? `Vector.<${spellType(type.element)}>` : type.id;
}

export function spellSignature({ parameters, required, rest }: Signature): string {
  const all = parameters.map(({ type }, at) => spellType(type) + (at < required ? '' : '?'));
  return `(${[...all, ...(rest ? [`...${spellType(rest.type)}`] : [])].join(', ')})`;
}

function spellMember({ kind, gives, takes, signature }: Member): string {
  if (signature) return spellSignature(signature);
  const [read, written] = [gives, takes].map((one) => one && spellType(one.type));
  if (kind !== 'accessor') return (kind === 'constant' ? 'const ' : '') + read;
  return [read && `get ${read}`, written && `set ${written}`].filter(Boolean).join(' ');
}

/** What a file has outside its classes is found by name as it is translated, and no script holds its class. */
function keyOf({ name, access: declared, namespace, holder }: Member): string {
  const access = holder.info ? declared : 'public';
  if (access === 'namespace' && !name.includes('::')) return `${namespace.uri}::${name}`;
  const modifier = access === 'namespace' ? 'private' : access;
  return modifier === 'public' && /^[\w$]+$/.test(name) && name !== '__proto__'
    ? name
    : `${modifier} ${name}`;
}

function membersOf(members: readonly Member[]): Record<string, string> | undefined {
  const entries = members.map((member): [string, string] => {
    const { field } = member.family;
    return [keyOf(member), spellMember(member) + (field === member.name ? '' : ` as ${field}`)];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function tableOf(shape: Shape): ClassTable {
  const { name, isInterface, isDynamic, info, signature, misfits } = shape;
  // Another SWF's code would take the class at its word.
  const isFalse = (one: Shape): boolean => one.isNative && misfits.has(one);
  const interfaces = shape.interfaces.filter((one) => ![one, ...one.allInterfaces].some(isFalse));
  return {
    name,
    implements: interfaces.length > 0 ? interfaces.map(({ id }) => id) : undefined,
    isInterface: isInterface || undefined,
    isDynamic: isDynamic || undefined,
    new:
      info && !isInterface && spellSignature(signature) !== '()'
        ? spellSignature(signature)
        : undefined,
    members: isInterface ? undefined : membersOf(shape.own(false)),
    statics: membersOf(shape.own(true)),
  };
}
