import './easel';
import type { Art } from '../timeline/art';
import { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { artViews } from './art-view';

interface Mirror {
  readonly art: readonly Art[];
  readonly view: createjs.DisplayObject;
  /** How many of a container's children are the instance's own art. */
  readonly artCount: number;
}

/** Keeps a tree of EaselJS objects in step with a tree of timeline instances. */
export class Scene {
  private readonly mirrors = new WeakMap<Instance, Mirror>();

  /** The up-to-date view of an instance and all that is inside it. */
  viewOf(instance: Instance): createjs.DisplayObject {
    const { view, artCount } = this.mirrorOf(instance);
    view.visible = instance._visible;
    if (!view.visible) return view;
    view.x = instance._x;
    view.y = instance._y;
    view.scaleX = instance._xscale / 100;
    view.scaleY = instance._yscale / 100;
    view.rotation = instance._rotation;
    view.alpha = Math.min(1, instance._alpha / 100);
    if (instance instanceof Clip)
      this.updateChildren(instance, view as createjs.Container, artCount);
    return view;
  }

  private updateChildren(clip: Clip, container: createjs.Container, artCount: number): void {
    // Written straight into the array: addChildAt would search and splice for every child.
    let index = artCount;
    for (const child of clip.children) {
      const view = this.viewOf(child);
      if (!view.isVisible()) continue;
      view.parent = container;
      container.children[index++] = view;
    }
    if (container.children.length !== index) container.children.length = index;
  }

  private mirrorOf(instance: Instance): Mirror {
    const { art } = instance;
    const known = this.mirrors.get(instance);
    if (known && (known.art === art || known.art.length + art.length === 0)) return known;
    const views = artViews(art);
    const [only] = views;
    const isOneShape = only instanceof createjs.Shape && views.length === 1;
    const view = isOneShape && !(instance instanceof Clip) ? only : containerOf(views);
    const mirror = { art, view, artCount: views.length };
    this.mirrors.set(instance, mirror);
    return mirror;
  }
}

function containerOf(views: createjs.DisplayObject[]): createjs.Container {
  const container = new createjs.Container();
  for (const view of views) container.addChild(view);
  return container;
}
