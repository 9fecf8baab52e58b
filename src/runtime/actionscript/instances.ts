/** Making and removing instances for scripts, and constructing those whose symbols have a class. */
import type { LibrarySymbol } from '../symbols/symbol';
import { Clip, type Variables } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { remove } from '../timeline/removal';
import { construct, runScript } from './functions';
import { keysOf } from './keys';
import { get, set, setPrototype } from './objects';
import { running, withoutHalting } from './realm';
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
  if (original instanceof Clip) return original.duplicateMovieClip(name, depth, init as Variables);
  if (!(original.holder instanceof Clip)) return undefined;
  return original.holder.addScripted({ ...original.placement, name }, depth, {}, (copy) =>
    copy.takePose(original.pose),
  );
}

function classOf(clip: Clip): ScriptFunction | undefined {
  const { registeredClasses } = running.swfOf(clip);
  if (registeredClasses.size === 0) return undefined;
  // A symbol that is exported under several names is several symbols with the same layers.
  const isAlias = (symbol: LibrarySymbol): boolean =>
    symbol.kind === 'clip' && symbol.layers === clip.symbol.layers;
  const names = clip.library.exports.filter(isAlias);
  for (const { name } of names.includes(clip.symbol) ? [clip.symbol, ...names] : []) {
    const constructor = registeredClasses.get(running.spell(name));
    if (constructor) return constructor;
  }
  return undefined;
}

function copy(source: unknown, keys: string[], clip: Clip): void {
  for (const key of keys)
    withoutHalting((): unknown => set(ownObjectOf(clip), key, get(source, key)));
}

/** A clip that a script has made takes its class and its init object, and is constructed at once. */
export function constructAtOnce(clip: Clip, init: unknown): void {
  const constructor = classOf(clip);
  if (!constructor) {
    copy(init, keysOf(init), clip);
    return queueConstruction(clip);
  }
  setPrototype(ownObjectOf(clip), constructor.prototype);
  copy(init, keysOf(init).reverse(), clip);
  withoutHalting(() => construct(constructor, ownObjectOf(clip), []));
}

/** A clip from the timeline waits for its class and its constructor, but has them before any frame script. */
export function queueConstruction(clip: Clip): void {
  const [realm, constructor, { movie }] = [running, classOf(clip), clip];
  const { initialize, construct: onConstruct } = clip.placement.onClipEvent ?? {};
  if (initialize !== undefined) {
    movie.queue.push(movie.scriptEntry(clip, initialize, 'initialize'), INITIALIZE_PRIORITY);
  }
  if (!constructor && onConstruct === undefined) return;
  const work = (): void => {
    if (constructor) setPrototype(ownObjectOf(clip), constructor.prototype);
    if (onConstruct !== undefined) movie.scriptEntry(clip, onConstruct, 'construct').run();
    if (constructor) construct(constructor, ownObjectOf(clip), []);
  };
  const run = (): void => runScript(realm, `constructor of ${clip.symbol.name}`, work);
  movie.queue.push({ clip, frame: 1, run, isFunction: true }, CONSTRUCT_PRIORITY);
}
