import { orderedKeys } from './key-order';
import { ownOrNothing } from './objects';
import { hasOwn } from './properties';
import { type ScriptObject, isObject, linkOf, live, prototypeOf } from './value';

/** The keys that `for…in` gives, in its order: what is inherited, own keys newest first, children. */
export function keysOf(target: unknown): string[] {
  if (!isObject(target) || ownOrNothing(target) !== target) return [];
  const object = live(target);
  const children = linkOf(object)?.current()?.children ?? [];
  const names = children.map(({ _name }) => _name).filter((name) => name !== '');
  return [...visibleKeys(object).map(([, written]) => written), ...names.reverse()];
}

function visibleKeys(object: ScriptObject | null): [name: string, written: string][] {
  if (!object) return [];
  const inherited = visibleKeys(prototypeOf(object)).filter(([name]) => !hasOwn(object, name));
  return [...inherited, ...orderedKeys(object).reverse()];
}
