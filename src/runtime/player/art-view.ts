import './easel';
import type { Art, Fill, Shape, Text } from '../timeline/art';

const FONT_FAMILY = 'Verdana, "DejaVu Sans", sans-serif';

/** Instances of one symbol share their Graphics. */
const layersByArt = new WeakMap<readonly Art[], (createjs.Graphics | Text)[]>();

/** New EaselJS objects that draw some art, bottom first. */
export function artViews(art: readonly Art[]): createjs.DisplayObject[] {
  const layers = layersByArt.get(art) ?? mergeShapes(art);
  layersByArt.set(art, layers);
  return layers.map((layer) =>
    layer instanceof createjs.Graphics ? new createjs.Shape(layer) : textView(layer),
  );
}

/** Each run of shapes becomes one Graphics. */
function mergeShapes(art: readonly Art[]): (createjs.Graphics | Text)[] {
  const layers: (createjs.Graphics | Text)[] = [];
  for (const item of art) {
    const last = layers.at(-1);
    if (item.kind === 'text') layers.push(item);
    else if (last instanceof createjs.Graphics) addShape(last, item);
    else layers.push(addShape(new createjs.Graphics(), item));
  }
  return layers;
}

function addShape(graphics: createjs.Graphics, { path, fill, stroke }: Shape): createjs.Graphics {
  if (stroke) graphics.setStrokeStyle(stroke.width, 'round', 'round').beginStroke(stroke.color);
  for (const segment of path) {
    if (segment[0] === 'Q') graphics.curveTo(segment[1], segment[2], segment[3], segment[4]);
    else if (segment[0] === 'L') graphics.lineTo(segment[1], segment[2]);
    else graphics.moveTo(segment[1], segment[2]);
  }
  if (fill) graphics.append(evenOddFill(fill));
  return graphics.endStroke();
}

/** EaselJS's own Fill command uses the non-zero rule, which would close Flash's holes. */
function evenOddFill(fill: Fill): object {
  let style: string | CanvasGradient | undefined;
  return {
    exec(context: CanvasRenderingContext2D): void {
      context.fillStyle = style ??= styleOf(fill, context);
      context.fill('evenodd');
    },
  };
}

function styleOf(fill: Fill, context: CanvasRenderingContext2D): string | CanvasGradient {
  if (typeof fill === 'string') return fill;
  const gradient =
    fill.kind === 'linear'
      ? context.createLinearGradient(...fill.from, ...fill.to)
      : context.createRadialGradient(...fill.center, 0, ...fill.center, fill.radius);
  for (const [offset, color] of fill.stops) gradient.addColorStop(offset, color);
  return gradient;
}

function textView({ text, x, y, size, color, align = 'left', bold }: Text): createjs.Text {
  const view = new createjs.Text(text, `${bold ? 'bold ' : ''}${size}px ${FONT_FAMILY}`, color);
  view.set({ x, y, textAlign: align, textBaseline: 'alphabetic' });
  return view;
}
