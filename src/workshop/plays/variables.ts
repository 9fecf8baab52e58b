/** Reads what a movie's scripts keep, whatever their language. It runs none of their code. */
import { ScriptMembers } from '../../runtime/actionscript/members';
import { realmOf } from '../../runtime/actionscript/movie';
import { hasOwn, storedValue } from '../../runtime/actionscript/properties';
import { ownObjectOf } from '../../runtime/actionscript/stage-objects';
import { NOTHING, linkOf } from '../../runtime/actionscript/value';
import { engineOf } from '../../runtime/flash/engine/engine';
import { PEER, Peer } from '../../runtime/flash/engine/peer';
import { storeOf, traitsOf } from '../../runtime/flash/language';
import { Clip } from '../../runtime/timeline/clip';
import { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';

/** The object that holds an instance's variables. */
export function variablesOf(instance: Instance): object | undefined {
  if (instance.members instanceof ScriptMembers) return ownObjectOf(instance);
  if (instance.members instanceof Peer) return instance.members.known;
  return instance instanceof Clip ? (instance as Clip).vars : undefined;
}

/** The objects that hold variables apart from any instance, by the names that scripts give them. */
export function globalsOf(movie: Movie): [name: string, holder: object][] {
  const realm = realmOf(movie);
  if (realm) return [['_global', realm.global]];
  const flash = engineOf(movie)?.realm;
  // Movies take turns with a class, so its statics are this movie's only once this has run last.
  return (
    flash?.run(() =>
      flash.projectClasses.map((type): [string, object] => [traitsOf(type).name, type]),
    ) ?? []
  );
}

/** ActionScript 3 keeps an object's dynamic properties apart from its fields. */
function dynamicOf(holder: object): object {
  return (typeof holder === 'function' ? undefined : storeOf(holder)) ?? holder;
}

export function memberNamesOf(holder: object): string[] {
  const [names, dynamic] = [Object.keys(holder), dynamicOf(holder)];
  return dynamic === holder ? names : [...names, ...Object.keys(dynamic)];
}

/** An own member's value. A getter has none, and nor has a clip's child. */
export function memberOf(holder: object, name: string): unknown {
  const descriptor =
    Object.getOwnPropertyDescriptor(holder, name) ??
    Object.getOwnPropertyDescriptor(dynamicOf(holder), name);
  const isWatched = descriptor?.get !== undefined && hasOwn(holder, name);
  const value: unknown = isWatched ? storedValue(holder, name) : descriptor?.value;
  return value === NOTHING ? undefined : value;
}

/** The instance that a value refers to. It may have been removed. */
export function instanceBehind(value: object): Instance | undefined {
  if (value instanceof Instance) return value;
  if (PEER in value) return (value[PEER] as Peer).instance;
  const link = linkOf(value);
  return link && (link.current() ?? link.instance);
}
