/** Making and removing instances for scripts, and constructing those whose symbols have a class. */
import { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { remove } from '../timeline/removal';
import { construct, runScript, withoutHalting } from './functions';
import { keysOf } from './keys';
import { get, set, setPrototype } from './objects';
import type { Realm } from './realm';
import { ownObjectOf } from './stage-objects';
import type { ScriptFunction } from './value';

/** Flash removes nothing from this depth up. Its own components hide there. */
const FIRST_SAFE_DEPTH = 2130690032;
/** Both jump the script queue: every `onClipEvent (initialize)`, and then the constructors. */
const INITIALIZE_PRIORITY = 2;
const CONSTRUCT_PRIORITY = 1;

export function removeInstance(instance: Instance | undefined): void {
  const isInClip = instance?.holder instanceof Clip && !instance.removed;
  if (isInClip && instance.depth >= 0 && instance.depth < FIRST_SAFE_DEPTH) remove(instance);
}

/** Makes a sibling with an instance's pose. The action copies buttons and text fields too. */
export function duplicate(
  original: Instance,
  name: string,
  depth: number,
  init?: unknown,
): Instance | undefined {
  if (original instanceof Clip) return original.duplicateMovieClip(name, depth, { init });
  if (!(original.holder instanceof Clip)) return undefined;
  return original.holder.addScripted({ ...original.placement, name }, depth, {}, (copy) =>
    copy.takePose(original.pose),
  );
}

function classOf(realm: Realm, clip: Clip): ScriptFunction | undefined {
  const { registeredClasses, movie } = realm;
  if (registeredClasses.size === 0) return undefined;
  // A symbol that is exported under several names is several symbols with the same layers.
  const names =
    movie.definition.exports?.filter(({ layers }) => layers === clip.symbol.layers) ?? [];
  for (const { name } of names.includes(clip.symbol) ? [clip.symbol, ...names] : []) {
    const constructor = registeredClasses.get(realm.spell(name));
    if (constructor) return constructor;
  }
  return undefined;
}

function copy(source: unknown, keys: string[], clip: Clip): void {
  for (const key of keys) withoutHalting(() => set(ownObjectOf(clip), key, get(source, key)));
}

/**
 * Gives a new clip its class. One that a script made is constructed at once, after its init object
 * is copied. One from the timeline waits, but comes before every frame script.
 */
export function constructClip(
  realm: Realm,
  clip: Clip,
  made: { init?: unknown } | undefined,
): void {
  const constructor = classOf(realm, clip);
  const { initialize, construct: onConstruct } = clip.placement.onClipEvent ?? {};
  const { movie } = realm;
  const run = (script: string | undefined): void => {
    const self = ownObjectOf(clip);
    if (constructor) setPrototype(self, constructor.prototype);
    if (made && constructor) copy(made.init, keysOf(made.init).reverse(), clip);
    if (script !== undefined) movie.scriptEntry(clip, script, 'construct').run();
    if (constructor) withoutHalting(() => construct(constructor, self, []));
  };
  if (made && constructor) return run(undefined);

  if (made) copy(made.init, keysOf(made.init), clip);
  if (initialize !== undefined) {
    movie.queue.push(movie.scriptEntry(clip, initialize, 'initialize'), INITIALIZE_PRIORITY);
  }
  if (!constructor && onConstruct === undefined) return;
  const later = (): void =>
    runScript(realm, `constructor of ${clip.symbol.name}`, () => run(onConstruct));
  movie.queue.push({ clip, frame: 1, run: later, isFunction: true }, CONSTRUCT_PRIORITY);
}
