/**
 * The object by which scripts know a clip, a button or a text field. It is a plain object that holds
 * the instance's variables, with an accessor for each named child.
 */
import { levelAt, numberOfLevel } from '../features/loading/levels';
import type { Instance } from '../timeline/instance';
import { adoptFunction } from './functions';
import { running } from './realm';
import { layerOver, replaceable } from './stage-layer';
import { LINK, UNSEEN, type ScriptObject, type StageLink, bareObject, linkOf } from './value';

const links = new WeakMap<Instance, Link>();

class Link implements StageLink {
  readonly object: ScriptObject;
  /** The variables that it had when it was removed. */
  private formerNames: readonly string[] = [];
  /** What its own scripts have set since. A loop's counter must still count. */
  private lateVariables: Map<string, unknown> | undefined;

  constructor(readonly instance: Instance) {
    const prototype = running.prototypes.get(running.stageClasses.get(instance.symbol.kind) ?? '');
    this.object = bareObject(layerOver(prototype ?? running.objectPrototype));
    this.object[LINK] = this;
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
    if (!isWanted && known && childGetters.has(Reflect.get(known, 'get') as object))
      Reflect.deleteProperty(object, name);
  }

  /**
   * A script holds a clip by its path. So the object of a removed clip loses all that it had, and
   * passes everything on to whichever clip has that path now.
   */
  dangle(): void {
    const { object } = this;
    this.formerNames = Object.getOwnPropertyNames(object);
    // From the last, which is much the quickest way.
    for (const name of this.formerNames.toReversed()) Reflect.deleteProperty(object, name);
    Reflect.setPrototypeOf(object, FORWARDER);
  }

  /** A member of a removed clip. Code that has outlived it finds the root's in place of its variables. */
  read(name: string): unknown {
    const { activation, clipMethods, movie } = running;
    if (this.isOfCallersClip(name)) return objectOf(activation.clip)[name];
    const isOwnScript = activation.clip === this.instance;
    // A clip's methods can be called without a check, although a button may have its path now.
    const idle = clipMethods.has(name) ? idleMethod() : undefined;
    if (!this.isInOwnCode(name)) return this.successor()?.[name] ?? idle;
    if (this.isInStrayFunction && name in running.global) return running.global[name];
    if (this.lateVariables?.has(name)) return this.lateVariables.get(name);
    const isRoots = isOwnScript || this.formerNames.includes(name);
    return idle ?? (isRoots ? objectOf(movie.root)[name] : undefined);
  }

  write(name: string, value: unknown): void {
    if (this.isOfCallersClip(name)) objectOf(running.activation.clip)[name] = value;
    else if (!this.isInOwnCode(name)) Reflect.set(this.successor() ?? bareObject(), name, value);
    else if (this.isInStrayFunction) running.global[name] = value;
    else (this.lateVariables ??= new Map()).set(name, value);
  }

  /** A listener or an interval that has outlived its clip sets variables on `_global`, as in Ruffle. */
  private get isInStrayFunction(): boolean {
    const { callee, self } = running.activation;
    return callee !== undefined && self !== this.object;
  }

  /** A function that has outlived its clip takes `_x`, `_parent` and their like from the clip that it runs on. */
  private isOfCallersClip(name: string): boolean {
    const { activation, stageProperties } = running;
    const { home, clip, self } = activation;
    const isStray = home === this.instance && clip !== home && self !== this.object;
    return isStray && (name === '_parent' || stageProperties.has(name)) && !this.current();
  }

  /** Whether code of the removed clip's own uses the name, as a variable and not through a reference. */
  private isInOwnCode(name: string): boolean {
    const { activation, stageProperties } = running;
    if (activation.home !== this.instance || stageProperties.has(name)) return false;
    return !this.current() || this.formerNames.includes(name);
  }
}

function idleMethod(): unknown {
  const method = adoptFunction(() => undefined);
  method[UNSEEN] = true;
  return method;
}

/** What the object of a removed instance inherits from. */
const FORWARDER = new Proxy(bareObject(), {
  get: (_, name, self: unknown): unknown =>
    typeof name === 'string' ? (linkOf(self) as Link | undefined)?.read(name) : undefined,
  set(_, name, value, self: unknown): boolean {
    if (typeof name === 'string') (linkOf(self) as Link | undefined)?.write(name, value);
    return true;
  },
});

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
  if (!instance.holder) return levelAt(instance.movie, numberOfLevel(instance));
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

/** A level's name is a global, and a member of all that is on the stage. */
export function exposeLevel(level: Instance): void {
  const { movie, global, prototypes, stageClasses } = running;
  const number = numberOfLevel(level);
  const name = `_level${number}`;
  function get(): unknown {
    const found = levelAt(movie, number);
    return found && objectOf(found);
  }
  for (const owner of [global, ...[...stageClasses.values()].map((kind) => prototypes.get(kind))])
    if (owner && !(name in owner))
      Reflect.defineProperty(owner, name, { ...replaceable(name, get), get });
}

export function forget(instance: Instance): void {
  links.get(instance)?.dangle();
  refreshName(instance.holder, instance._name);
}

/** The names by which every object of the stage reaches others. */
export const RELATIVES: Readonly<Record<string, (instance: Instance) => unknown>> = {
  _parent: ({ holder }) => holder && objectOf(holder),
  _root: (instance) => objectOf(rootOf(instance)),
  _level0: ({ movie }) => objectOf(movie.root),
  _global: () => (running.version >= 6 ? running.global : undefined),
};
