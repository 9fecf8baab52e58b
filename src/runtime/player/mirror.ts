import type { Art } from '../symbols/art';
import { type ColorTransform, UNCHANGED, concatColors } from '../symbols/color';
import type { Instance } from '../timeline/instance';
import { type ArtView, artViews, paintedView } from './art-view';
import { createjs } from './easel';
import { type Extension, type Finish, paintsItself } from './extension';
import { PlacedContainer } from './placed-views';

/** Keeps an EaselJS object, and all inside it, in step with a timeline instance. */
export class Mirror {
  view!: createjs.DisplayObject;
  /** One for each child, drawn or not. */
  children: readonly Mirror[] = [];
  /** Set by an extension, once the instance has had effects. */
  declare finish?: Finish;

  private readonly content: Instance;
  private art: readonly Art[] | undefined;
  private artViews: readonly ArtView[] = [];
  private instances: readonly Instance[] | undefined;
  /** The colour transform from above, the instance's own, and the two together. */
  private colors: readonly [ColorTransform, ColorTransform, ColorTransform] | undefined;
  /** That of its own art. */
  private color: ColorTransform | undefined;
  /** The revision that the children's views show. */
  private revision = -1;

  /** `doubleOf` can give another instance whose art and children are to be drawn in one's place. */
  constructor(
    readonly instance: Instance,
    private readonly doubleOf?: (instance: Instance) => Instance | undefined,
    private readonly extensions: readonly Extension[] = [],
  ) {
    this.content = doubleOf?.(instance) ?? instance;
  }

  /** The up-to-date view. It is another object when the instance's art has changed. */
  update(outerColor = UNCHANGED): createjs.DisplayObject {
    const { instance, content } = this;
    if (content.art !== this.art) this.makeView(content.art);
    const { view } = this;
    view.visible = instance._visible;
    if (!view.visible) return view;
    let color = this.combine(outerColor, instance.colorTransform);
    view.visible = color.multiply[3] > 0 || color.add[3] > 0;
    if (!view.visible) return view;
    if (instance.effects)
      for (const extension of this.extensions) color = extension.finish?.(this, color) ?? color;
    const isRecolored = color !== this.color;
    if (isRecolored) for (const artView of this.artViews) artView.colorize(color);
    this.color = color;
    // EaselJS only reads the six numbers.
    view.transformMatrix = instance.matrix as createjs.Matrix2D;
    // What holds a double is not told of its changes.
    const isStale =
      isRecolored || this.doubleOf || content.movie.revisionOf(content) > this.revision;
    if (content.list && isStale) this.updateChildren(view as createjs.Container, color);
    return view;
  }

  private combine(outer: ColorTransform, own: ColorTransform): ColorTransform {
    if (own === UNCHANGED) return outer;
    if (this.colors?.[0] !== outer || this.colors[1] !== own)
      this.colors = [outer, own, concatColors(outer, own)];
    return this.colors[2];
  }

  private updateChildren(container: createjs.Container, color: ColorTransform): void {
    const instances = this.content.children;
    this.revision = this.content.movie.revision;
    if (instances !== this.instances) {
      const known = new Map(this.children.map((mirror) => [mirror.instance, mirror]));
      this.instances = instances;
      this.children = instances.map(
        (child) => known.get(child) ?? new Mirror(child, this.doubleOf, this.extensions),
      );
    }
    // Written straight into the array: addChildAt would search and splice for every child.
    let index = this.artViews.length;
    for (const mirror of this.children) {
      const view = mirror.update(color);
      if (!view.isVisible()) continue;
      view.parent = container;
      container.children[index++] = view;
    }
    if (container.children.length !== index) container.children.length = index;
    for (const extension of this.extensions) extension.arrange?.(this, container);
  }

  private makeView(art: readonly Art[]): void {
    const { content } = this;
    this.art = art;
    this.color = undefined;
    this.artViews = paintsItself(content) ? [paintedView(content)] : artViews(art, this.extensions);
    const [only, ...others] = this.artViews;
    if (only instanceof createjs.Shape && others.length === 0 && !content.list) {
      this.view = only;
      return;
    }
    const container = new PlacedContainer();
    for (const view of this.artViews) container.addChild(view);
    this.view = container;
  }
}
