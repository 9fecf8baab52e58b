import './easel';
import type { Art } from '../timeline/art';
import { Clip } from '../timeline/clip';
import type { Instance } from '../timeline/instance';
import { artViews } from './art-view';

/** Keeps an EaselJS object, and all inside it, in step with a timeline instance. */
export class Mirror {
  private readonly content: Instance;
  private art: readonly Art[];
  private view: createjs.DisplayObject;
  /** How many of a container's children are the instance's own art. */
  private artCount = 0;
  private children: readonly Mirror[] = [];

  /** `doubleOf` can give another instance whose art and children are to be drawn in one's place. */
  constructor(
    private readonly instance: Instance,
    private readonly doubleOf?: (instance: Instance) => Instance | undefined,
  ) {
    this.content = doubleOf?.(instance) ?? instance;
    this.art = this.content.art;
    this.view = this.makeView();
  }

  /** The up-to-date view. It is another object when the instance's art has changed. */
  update(): createjs.DisplayObject {
    const { instance, content } = this;
    if (content.art !== this.art) {
      this.art = content.art;
      this.view = this.makeView();
    }
    const { view } = this;
    view.visible = instance._visible;
    if (!view.visible) return view;
    view.x = instance._x;
    view.y = instance._y;
    view.scaleX = instance._xscale / 100;
    view.scaleY = instance.scaleY;
    view.rotation = instance._rotation;
    view.alpha = Math.min(1, instance._alpha / 100);
    if (content instanceof Clip) this.updateChildren(content.children, view as createjs.Container);
    return view;
  }

  private updateChildren(instances: readonly Instance[], container: createjs.Container): void {
    const isSameList =
      instances.length === this.children.length &&
      this.children.every((mirror, index) => mirror.instance === instances[index]);
    if (!isSameList) {
      const known = new Map(this.children.map((mirror) => [mirror.instance, mirror]));
      this.children = instances.map(
        (child) => known.get(child) ?? new Mirror(child, this.doubleOf),
      );
    }
    // Written straight into the array: addChildAt would search and splice for every child.
    let index = this.artCount;
    for (const mirror of this.children) {
      const view = mirror.update();
      if (!view.isVisible()) continue;
      view.parent = container;
      container.children[index++] = view;
    }
    if (container.children.length !== index) container.children.length = index;
  }

  private makeView(): createjs.DisplayObject {
    const views = artViews(this.art);
    const [only] = views;
    this.artCount = views.length;
    if (only instanceof createjs.Shape && views.length === 1 && !(this.content instanceof Clip)) {
      return only;
    }
    const container = new createjs.Container();
    for (const view of views) container.addChild(view);
    return container;
  }
}
