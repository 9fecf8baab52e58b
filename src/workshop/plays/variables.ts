/** Reads what a movie's scripts keep, whatever their language. It runs none of their code. */
import { ScriptMembers } from '../../runtime/actionscript/members';
import { realmOf } from '../../runtime/actionscript/movie';
import { hasOwn, storedValue } from '../../runtime/actionscript/properties';
import { ownObjectOf } from '../../runtime/actionscript/stage-objects';
import { NOTHING, linkOf } from '../../runtime/actionscript/value';
import { Clip } from '../../runtime/timeline/clip';
import { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';

/** The object that holds an instance's variables. */
export function variablesOf(instance: Instance): object | undefined {
  if (instance.members instanceof ScriptMembers) return ownObjectOf(instance);
  return instance instanceof Clip ? (instance as Clip).vars : undefined;
}

/** The objects that hold variables apart from any instance, by the names that scripts give them. */
export function globalsOf(movie: Movie): [name: string, holder: object][] {
  const realm = realmOf(movie);
  return realm ? [['_global', realm.global]] : [];
}

/** An own member's value. A getter has none, and nor has a clip's child. */
export function memberOf(holder: object, name: string): unknown {
  const descriptor = Object.getOwnPropertyDescriptor(holder, name);
  const isWatched = descriptor?.get !== undefined && hasOwn(holder, name);
  const value: unknown = isWatched ? storedValue(holder, name) : descriptor?.value;
  return value === NOTHING ? undefined : value;
}

/** The instance that a value refers to. It may have been removed. */
export function instanceBehind(value: object): Instance | undefined {
  if (value instanceof Instance) return value;
  const link = linkOf(value);
  return link && (link.current() ?? link.instance);
}
