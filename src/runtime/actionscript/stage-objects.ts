/**
 * The object by which scripts know a clip, a button or a text field. It is a plain object that holds
 * the instance's variables, with an accessor for each stage property and for each named child.
 */
import type { Instance } from '../timeline/instance';
import { adoptFunction } from './functions';
import { running } from './realm';
import { STAGE_PROPERTIES } from './stage-properties';
import { LINK, type ScriptObject, type StageLink, bareObject, instanceIn, linkOf } from './value';

const links = new WeakMap<Instance, Link>();

/** An accessor whose name a script can take for a variable. */
function replaceable(name: string, get: (instance: Instance) => unknown): PropertyDescriptor {
  return {
    configurable: true,
    get(this: unknown) {
      const instance = instanceIn(this);
      return instance && get(instance);
    },
    set(this: object, value: unknown) {
      Reflect.defineProperty(this, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  };
}

/** Made once and shared, so that all these objects have one shape and stay quick to use. */
let sharedAccessors: [string, PropertyDescriptor][] | undefined;

function makeAccessors(): [string, PropertyDescriptor][] {
  const paths: Record<string, (instance: Instance) => unknown> = {
    _parent: ({ holder }) => holder && objectOf(holder),
    _root: (instance) => objectOf(rootOf(instance)),
    _level0: ({ movie }) => objectOf(movie.root),
    _global: () => (running.version >= 6 ? running.global : undefined),
  };
  const properties = Object.entries(STAGE_PROPERTIES).map(([name, property]) => {
    const accessor: PropertyDescriptor = {
      configurable: true,
      get(this: unknown) {
        const link = linkOf(this);
        return link && property.get(link.instance);
      },
      set(this: unknown, value: unknown) {
        const link = linkOf(this);
        if (link) property.set?.(link.instance, value);
      },
    };
    return [name, accessor] as [string, PropertyDescriptor];
  });
  return properties.concat(
    Object.entries(paths).map(([name, get]) => [name, replaceable(name, get)]),
  );
}

class Link implements StageLink {
  readonly object: ScriptObject;

  constructor(readonly instance: Instance) {
    const prototype = running.prototypes.get(running.stageClasses.get(instance.symbol.kind) ?? '');
    this.object = bareObject(prototype ?? running.objectPrototype);
    this.object[LINK] = this;
    for (const [name, accessor] of (sharedAccessors ??= makeAccessors())) {
      Reflect.defineProperty(this.object, name, accessor);
    }
  }

  current(): Instance | undefined {
    return this.instance.removed ? occupantOfPath(this.instance) : this.instance;
  }

  successor(): ScriptObject | undefined {
    const instance = this.current();
    return instance && objectOf(instance);
  }

  showChild(name: string): void {
    const { object, instance } = this;
    const isWanted = name !== '' && childOf(instance, name) !== undefined;
    const known = Object.getOwnPropertyDescriptor(object, name);
    if (isWanted && !known) Reflect.defineProperty(object, name, childAccessor(name));
    if (!isWanted && known?.get && childGetters.has(known.get))
      Reflect.deleteProperty(object, name);
  }

  /**
   * A script holds a clip by its path. So the object of a removed clip loses all that it had, and
   * passes everything on to whichever clip has that path now.
   */
  dangle(): void {
    const { object } = this;
    const names = Object.getOwnPropertyNames(object);
    // From the last, which is much the quickest way.
    for (const name of names.toReversed()) Reflect.deleteProperty(object, name);
    const forwarder = new Proxy(bareObject(), {
      get: (_, name) => {
        if (typeof name === 'symbol') return undefined;
        const successor = this.successor();
        return successor ? successor[name] : this.leftOver(name, names);
      },
      set: (_, name, value) => Reflect.set(this.successor() ?? bareObject(), name, value),
      has: (_, name) => name in (this.successor() ?? bareObject()),
    });
    Reflect.setPrototypeOf(object, forwarder);
  }

  /** What a script that has outlived its clip finds: the root's variables, and methods that do nothing. */
  private leftOver(name: string, formerNames: readonly string[]): unknown {
    const { activation, clipMethods, stageProperties, movie } = running;
    if (activation.home !== this.instance || stageProperties.has(name)) return undefined;
    const isOwnScript = activation.clip === this.instance;
    if (isOwnScript && clipMethods.has(name)) return adoptFunction(() => undefined);
    return isOwnScript || formerNames.includes(name) ? objectOf(movie.root)[name] : undefined;
  }
}

const childGetters = new WeakSet<object>();

function childAccessor(name: string): PropertyDescriptor {
  const accessor = replaceable(name, (instance) => {
    const child = childOf(instance, name);
    return child && objectOf(child);
  });
  childGetters.add(Reflect.get(accessor, 'get') as object);
  return accessor;
}

function occupantOfPath(instance: Instance): Instance | undefined {
  if (!instance.holder) return instance;
  const holder = occupantOfPath(instance.holder);
  // A reference keeps the path that the clip had when it was taken, which is most often its first.
  const firstName = instance.placement.name ?? instance._name;
  return holder && (childOf(holder, firstName) ?? childOf(holder, instance._name));
}

export function childOf(instance: Instance, name: string): Instance | undefined {
  return instance.list?.named(name);
}

/** `_root` as an instance sees it: the nearest clip round it that has `_lockroot` set. */
export function rootOf(instance: Instance): Instance {
  let root = instance;
  while (root.holder && !lockedRoots.has(root)) root = root.holder;
  return root;
}

export const lockedRoots = new WeakSet<Instance>();

/** What scripts see of an instance. For plain art, and before SWF 6 for all but clips, it is the parent. */
export function objectOf(instance: Instance): ScriptObject {
  const isSeen = running.version < 6 ? instance.timeline === instance : instance.isScriptable;
  return !isSeen && instance.holder ? objectOf(instance.holder) : ownObjectOf(instance);
}

export function ownObjectOf(instance: Instance): ScriptObject {
  let link = links.get(instance);
  if (!link) {
    link = new Link(instance);
    links.set(instance, link);
    if (instance.removed) link.dangle();
    else for (const child of instance.children) link.showChild(running.spell(child._name, true));
  }
  return link.object;
}

/** To be called when a child has come, gone or changed its name. */
export function refreshName(holder: Instance | undefined, name: string): void {
  if (holder && !holder.removed && name !== '')
    links.get(holder)?.showChild(running.spell(name, true));
}

export function forget(instance: Instance): void {
  links.get(instance)?.dangle();
  refreshName(instance.holder, instance._name);
}
