import { artContains } from '../../symbols/geometry';
import type { Instance } from '../../timeline/instance';
import { familyOf } from '../../timeline/removal';
import * as api from '../api';
import { placeOf } from '../engine/conversions';
import { detach, insert } from '../engine/family';
import { PEER, objectAt, peerAt } from '../engine/peer';
import { outOfBounds } from '../engine/refusals';
import { Timeline } from '../engine/timeline';
import type { Point } from '../geom/point';
import {
  type Value,
  type int,
  defineClass,
  numbered,
  required,
  NULL,
  ArgumentError,
} from '../language';
import type { DisplayObject } from './display-object';
import { InteractiveObject } from './interactive-object';

const HIGHEST_INT = 0x7fffffff;

export function timelineOf(container: DisplayObjectContainer): Timeline {
  return container[PEER].instance as Timeline;
}

export class DisplayObjectContainer extends InteractiveObject {
  static {
    defineClass(this, api.DisplayObjectContainer);
  }

  readonly #clip = timelineOf(this);

  get numChildren(): int {
    return this.#clip.list.length;
  }

  get mouseChildren(): boolean {
    return this[PEER].mouseChildren;
  }
  set mouseChildren(enabled: boolean) {
    this[PEER].change({ mouseChildren: enabled });
  }

  get tabChildren(): boolean {
    return this.#clip.tabChildren ?? true;
  }
  set tabChildren(enabled: boolean) {
    this.#clip.tabChildren = enabled;
  }

  addChild<Child extends DisplayObject>(child: Child): Child {
    return this.#add(child, this.#clip.list.length);
  }

  addChildAt<Child extends DisplayObject>(child: Child, index: int): Child {
    return this.#add(child, index);
  }

  removeChild<Child extends DisplayObject>(child: Child): Child {
    remove(this.#own(child));
    return child;
  }

  removeChildAt(index: int): DisplayObject {
    const child = this.#at(index);
    remove(child);
    return shown(child);
  }

  removeChildren(beginIndex: int = 0, endIndex: int = 0x7fffffff): void {
    const { children } = this.#clip;
    const last = endIndex === HIGHEST_INT ? children.length - 1 : endIndex;
    if (children.length === 0 && beginIndex === 0 && endIndex === HIGHEST_INT) return;
    if (beginIndex < 0 || beginIndex > last || last >= children.length) throw outOfBounds();
    for (const child of children.slice(beginIndex, last + 1))
      if (child.holder === this.#clip) remove(child);
  }

  getChildAt(index: int): DisplayObject {
    return shown(this.#at(index));
  }

  getChildByName(name: string): DisplayObject | null {
    const child = this.#clip.list.named(required(name, 'name'));
    return child ? shown(child) : null;
  }

  getChildIndex(child: DisplayObject): int {
    return this.#clip.list.indexOf(this.#own(child));
  }

  setChildIndex(child: DisplayObject, index: int): void {
    this.#own(child);
    this.#add(child, index);
  }

  swapChildren(child1: DisplayObject, child2: DisplayObject): void {
    this.#trade(this.#own(child1), this.#own(child2));
  }

  swapChildrenAt(index1: int, index2: int): void {
    this.#trade(this.#at(index1), this.#at(index2));
  }

  /** Whether it is this, or is anywhere inside. */
  contains(child: DisplayObject): boolean {
    return required(child, 'child')[PEER].isWithin(this[PEER]);
  }

  /** Those inside it whose own art lies at a point of the stage, bottom first. */
  getObjectsUnderPoint(point: Point): Value[] {
    const place = placeOf(point, 'point');
    const isUnder = (child: Instance): boolean =>
      child._visible &&
      child.covers(child.globalToLocal(place)) &&
      !child.movie.hides(child, child.holder?.globalToLocal(place) ?? place, 'shape');
    const inside = (holder: Instance): Instance[] =>
      holder.children.filter(isUnder).flatMap((child) => {
        const isOwnArt = !child.list || artContains(child.art, child.globalToLocal(place));
        return [...(isOwnArt ? [child] : []), ...inside(child)];
      });
    return inside(this.#clip).map(objectAt);
  }

  areInaccessibleObjectsUnderPoint(_point: Point): boolean {
    return false;
  }

  stopAllMovieClips(): void {
    for (const member of familyOf(this.#clip)) if (member instanceof Timeline) member.stop();
  }

  #add<Child extends DisplayObject>(child: Child, index: number): Child {
    const peer = required(child, 'child')[PEER];
    if (peer.instance === peer.engine.stage)
      throw numbered(
        ArgumentError,
        3783,
        'A Stage object cannot be added as the child of another object.',
      );
    if (peer === this[PEER])
      throw numbered(ArgumentError, 2024, 'An object cannot be added as a child of itself.');
    for (let { holder }: Instance = this.#clip; holder; { holder } = holder) {
      if (holder !== peer.instance) continue;
      const words =
        "An object cannot be added as a child to one of it's children (or children's children, etc.).";
      throw numbered(ArgumentError, 2150, words);
    }
    if (index < 0 || index > this.#clip.list.length) throw outOfBounds();
    insert(this.#clip, peer.instance, index);
    return child;
  }

  #own(child: DisplayObject): Instance {
    const { instance } = required(child, 'child')[PEER];
    if (instance.holder === this.#clip) return instance;
    throw numbered(
      ArgumentError,
      2025,
      'The supplied DisplayObject must be a child of the caller.',
    );
  }

  #at(index: number): Instance {
    const child = this.#clip.list.nth(index);
    if (child) return child;
    throw outOfBounds();
  }

  #trade(one: Instance, other: Instance): void {
    peerAt(one).isScripted = peerAt(other).isScripted = true;
    this.#clip.list.trade(one, other);
  }
}

function remove(child: Instance): void {
  peerAt(child).isScripted = true;
  detach(child);
}

/** A child that is placed, and not yet constructed, is null. */
function shown(child: Instance): DisplayObject {
  return peerAt(child).isBuilt ? objectAt(child) : NULL;
}
