import { ScriptMembers } from '../../runtime/actionscript/members';
import { hasOwn, storedValue } from '../../runtime/actionscript/properties';
import { ownObjectOf } from '../../runtime/actionscript/stage-objects';
import { bareObject, isFunction, isObject, linkOf } from '../../runtime/actionscript/value';
import type { Instance } from '../../runtime/timeline/instance';
import { MAX_ITEMS, MAX_NESTING } from './show-value';

/**
 * A copy of what an imported movie's scripts keep on an instance, as deep as the Watch tab shows.
 * It calls no getter and no `toString` of theirs, so looking changes nothing.
 */
export function scriptVariables(instance: Instance): object | undefined {
  return instance.members instanceof ScriptMembers ? copyOf(ownObjectOf(instance), 0) : undefined;
}

function copyOf(object: object, nesting: number): object {
  const copy = Array.isArray(object) ? new Array<unknown>(object.length) : bareObject();
  if (nesting > MAX_NESTING) return copy;
  // A clip's children are not its own properties.
  const names = Object.keys(object).filter((name) => hasOwn(object, name));
  for (const [index, name] of names.entries()) {
    const isShown = nesting === 0 || index < MAX_ITEMS;
    if (!isShown && Array.isArray(copy)) break;
    Reflect.set(copy, name, isShown ? plain(storedValue(object, name), nesting) : undefined);
  }
  return copy;
}

function plain(value: unknown, nesting: number): unknown {
  if (isFunction(value) || !isObject(value)) return value;
  return linkOf(value)?.instance ?? copyOf(value, nesting + 1);
}
