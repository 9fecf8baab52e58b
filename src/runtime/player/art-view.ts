import type { Art, Fill, Path, Shape, Stroke, Text } from '../symbols/art';
import { type ColorTransform, UNCHANGED, isTinted, recolor } from '../symbols/color';
import { type Matrix, invert } from '../symbols/matrix';
import { createjs } from './easel';
import type { Extension, Painting, SelfPainting } from './extension';
import { gradientOf } from './gradient';
import { PlacedShape } from './placed-views';

const FONT_FAMILY = 'Verdana, "DejaVu Sans", sans-serif';

type Context = CanvasRenderingContext2D;
type Style = string | CanvasGradient | CanvasPattern;
interface Styles<Key> {
  get(fill: Key): Style | undefined;
  set(fill: Key, style: Style): unknown;
}

/** An EaselJS object that can take a colour transform. */
export interface ArtView extends createjs.DisplayObject {
  colorize(color: ColorTransform): void;
}

/** Instances of one symbol share their runs of shapes, their paths and their untinted gradients. */
const layersByArt = new WeakMap<readonly Art[], (Shape[] | Text)[]>();
const canvasPaths = new WeakMap<Path, Path2D>();
const gradientPaths = new WeakMap<Shape, Path2D>();
const plainGradients = new WeakMap<Exclude<Fill, string>, Style>();

/** New EaselJS objects that draw some art, bottom first. */
export function artViews(art: readonly Art[], extensions: readonly Extension[] = []): ArtView[] {
  const layers = layersByArt.get(art) ?? mergeShapes(art);
  layersByArt.set(art, layers);
  return layers.map((layer) =>
    Array.isArray(layer) ? new ShapeView(layer, extensions) : textView(layer),
  );
}

export function paintedView(instance: SelfPainting): ArtView {
  let color = UNCHANGED;
  const exec = (context: Context): void => instance.paint(context, color);
  const view = new createjs.Shape(new createjs.Graphics().append({ exec }));
  return Object.assign(view, { colorize: (to: ColorTransform) => void (color = to) });
}

export function canvasPath(path: Path): Path2D {
  const known = canvasPaths.get(path);
  if (known) return known;
  const made = new Path2D();
  let start = path[0];
  path.forEach((segment, index) => {
    if (segment[0] === 'Q') made.quadraticCurveTo(segment[1], segment[2], segment[3], segment[4]);
    else if (segment[0] === 'L') made.lineTo(segment[1], segment[2]);
    else made.moveTo((start = segment)[1], segment[2]);
    // A loop has a corner where it began, and not two ends. A lone dot would vanish if closed.
    const isLast = (path[index + 1]?.[0] ?? 'M') === 'M' && path[index - 1] !== start;
    if (isLast && segment.at(-2) === start?.[1] && segment.at(-1) === start?.[2]) made.closePath();
  });
  canvasPaths.set(path, made);
  return made;
}

export function movedPath(path: Path2D, matrix: Matrix, into = new Path2D()): Path2D {
  const { a, b, c, d, tx: e, ty: f } = matrix;
  into.addPath(path, { a, b, c, d, e, f });
  return into;
}

/** Each run of shapes becomes one view. */
function mergeShapes(art: readonly Art[]): (Shape[] | Text)[] {
  const runs: (Shape[] | Text)[] = [];
  for (const item of art) {
    const last = runs.at(-1);
    if (item.kind === 'text') runs.push(item);
    else if (Array.isArray(last)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** A command of our own: EaselJS's have no even-odd fill, no hairline and no tint. */
const OWN_SHAPES = new createjs.Graphics().append({
  exec: (context: Context, view: ShapeView) => view.show(context),
});

/** Tints by choosing other colours, so it stays sharp and needs no cached bitmap. */
class ShapeView extends PlacedShape implements ArtView, Painting {
  color = UNCHANGED;
  private tinted: Map<Fill, Style> | undefined;

  constructor(
    readonly shapes: readonly Shape[],
    private readonly extensions: readonly Extension[],
  ) {
    super(OWN_SHAPES);
  }

  colorize(color: ColorTransform): void {
    // A plain fade is left to the canvas.
    const alpha = color.multiply[3];
    const onlyFades = alpha <= 1 && !isTinted(color);
    this.alpha = onlyFades ? alpha : 1;
    this.color = onlyFades ? UNCHANGED : color;
    this.tinted = onlyFades ? undefined : new Map();
  }

  show(context: Context): void {
    for (const extension of this.extensions) if (extension.drawShapes?.(this, context)) return;
    this.paint(context);
  }

  paint(context: Context): void {
    let toCanvas: DOMMatrix | undefined;
    for (const shape of this.shapes) {
      const { path, fill, stroke } = shape;
      if (fill) this.fill(shape, fill, context);
      if (!stroke) continue;
      const { fill: paint = stroke.color } = stroke;
      context.strokeStyle = this.styleOf(needsMatrix(paint) ? stroke.color : paint, context);
      strokePath(canvasPath(path), stroke, context, (toCanvas ??= context.getTransform()));
    }
  }

  private fill(shape: Shape, fill: Fill, context: Context): void {
    const rule = shape.nonZero ? 'nonzero' : 'evenodd';
    const matrix = needsMatrix(fill);
    context.fillStyle = this.styleOf(fill, context);
    if (!matrix) return context.fill(canvasPath(shape.path), rule);
    // The canvas goes into the gradient's space, and the path comes back out of it.
    const path = gradientPaths.get(shape) ?? movedPath(canvasPath(shape.path), invert(matrix));
    gradientPaths.set(shape, path);
    context.save();
    context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
    context.fill(path, rule);
    context.restore();
  }

  private styleOf(fill: Fill, context: Context): Style {
    const { color, tinted } = this;
    if (typeof fill === 'string') {
      return tinted ? remember(tinted, fill, () => recolor(fill, color)) : fill;
    }
    if ('stops' in fill) {
      return remember<typeof fill>(tinted ?? plainGradients, fill, () =>
        gradientOf(fill, color, context),
      );
    }
    for (const extension of this.extensions) {
      const style = extension.styleOf?.(fill, color, context);
      if (style) return style;
    }
    return 'transparent';
  }
}

function needsMatrix(fill: Fill): Matrix | undefined {
  return typeof fill !== 'string' && fill.kind === 'radial' ? fill.matrix : undefined;
}

function remember<Key extends Fill>(known: Styles<Key>, fill: Key, make: () => Style): Style {
  const style = known.get(fill) ?? make();
  known.set(fill, style);
  return style;
}

/** Flash's pen stays round however a clip is squashed, and is never thinner than a pixel. */
function strokePath(path: Path2D, stroke: Stroke, context: Context, toCanvas: DOMMatrix): void {
  const { a, b, c, d } = toCanvas;
  const scale = Math.sqrt(((a + c) ** 2 + (b + d) ** 2) / 2);
  const width = Math.max(1, stroke.width * (stroke.unscaled ? 1 : scale));
  context.lineCap = stroke.cap ?? 'round';
  context.lineJoin = stroke.join ?? 'round';
  if (stroke.join === 'miter') context.miterLimit = stroke.miterLimit ?? 3;
  const distortion = Math.abs(a * a + b * b - c * c - d * d) + Math.abs(a * c + b * d);
  // A canvas has a quicker way for lines of one pixel, which it may miss when turned or scaled.
  const isPlain = width > 1 ? distortion < 0.01 * scale ** 2 : a === 1 && d === 1 && !b && !c;
  if (stroke.fill || isPlain) {
    context.lineWidth = width / scale;
    context.stroke(path);
    return;
  }
  const moved = new Path2D();
  moved.addPath(path, toCanvas);
  context.resetTransform();
  context.lineWidth = width;
  context.stroke(moved);
  context.setTransform(toCanvas);
}

function textView({ text, x, y, size, color, align = 'left', bold, maxWidth }: Text): ArtView {
  const view = new createjs.Text(text, `${bold ? 'bold ' : ''}${size}px ${FONT_FAMILY}`, color);
  view.set({ x, y, maxWidth, textAlign: align, textBaseline: 'alphabetic' });
  // EaselJS would otherwise measure the font at each drawing, for lines that are not there.
  if (!/[\r\n]/.test(text)) view.lineHeight = size;
  return Object.assign(view, {
    colorize: (transform: ColorTransform) => void (view.color = recolor(color, transform)),
  });
}
