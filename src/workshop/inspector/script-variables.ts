import { ScriptMembers } from '../../runtime/actionscript/members';
import { hasOwn, storedValue } from '../../runtime/actionscript/properties';
import { ownObjectOf } from '../../runtime/actionscript/stage-objects';
import { bareObject, isFunction, isObject, linkOf } from '../../runtime/actionscript/value';
import { Peer } from '../../runtime/flash/engine/peer';
import type { Instance } from '../../runtime/timeline/instance';
import { instanceBehind, memberNamesOf, memberOf } from '../plays/variables';
import { MAX_ITEMS, MAX_NESTING } from './show-value';

/**
 * A copy of what an imported movie's scripts keep on an instance, as deep as the Watch tab shows.
 * It calls no getter and no `toString` of theirs, so looking changes nothing.
 */
export function scriptVariables(instance: Instance): object | undefined {
  if (instance.members instanceof Peer) return copyOfFields(instance.members.known ?? {}, 0);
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

/** The same for ActionScript 3, whose objects have fields and dynamic properties. */
function copyOfFields(object: object, nesting: number): object {
  const copy = Array.isArray(object) ? new Array<unknown>(object.length) : bareObject();
  if (nesting > MAX_NESTING) return copy;
  for (const name of memberNamesOf(object).slice(0, nesting === 0 ? undefined : MAX_ITEMS + 1)) {
    const value = memberOf(object, name);
    const isPlain = isFunction(value) || !isObject(value);
    Reflect.set(
      copy,
      name,
      isPlain ? value : (instanceBehind(value) ?? copyOfFields(value, nesting + 1)),
    );
  }
  return copy;
}
