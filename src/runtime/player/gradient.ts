import type { LinearGradient, Point, RadialGradient, Stops } from '../symbols/art';
import { type ColorTransform, recolor } from '../symbols/color';
import { type Matrix, apply, invert } from '../symbols/matrix';

/** A canvas cannot repeat a gradient, so it is written out this many times each way. */
const REPEATS = 12;
/** A focus on the rim itself would leave half the plane unpainted. */
const MAX_FOCUS = 0.98;

/** A radial one is made without its matrix, which only the canvas's own transform can apply. */
export function gradientOf(
  fill: LinearGradient | RadialGradient,
  color: ColorTransform,
  context: CanvasRenderingContext2D,
): CanvasGradient {
  const [first, last] = fill.spread ? [fill.kind === 'linear' ? -REPEATS : 0, REPEATS] : [0, 1];
  let gradient: CanvasGradient;
  if (fill.kind === 'linear') {
    const [[x, y], [toX, toY]] = fill.matrix ? movedAxis(fill, fill.matrix) : [fill.from, fill.to];
    const at = (lap: number): Point => [x + (toX - x) * lap, y + (toY - y) * lap];
    gradient = context.createLinearGradient(...at(first), ...at(last));
  } else {
    const [[x, y], radius] = [fill.center, Math.abs(fill.radius)];
    const focus = radius * Math.max(-MAX_FOCUS, Math.min(MAX_FOCUS, fill.focus ?? 0));
    const centerX = x + focus * (1 - last);
    gradient = context.createRadialGradient(x + focus, y, 0, centerX, y, radius * last);
  }
  for (let lap = first; lap < last; lap++) {
    const stops = fill.spread === 'reflect' && lap % 2 !== 0 ? mirrored(fill.stops) : fill.stops;
    for (const [offset, stop] of stops) {
      gradient.addColorStop((lap - first + offset) / (last - first), recolor(stop, color));
    }
  }
  return gradient;
}

function mirrored(stops: Stops): Stops {
  return stops.map(([offset, color]) => [1 - offset, color] as const).reverse();
}

/** A slanted gradient is still linear: its new axis stands square on its bands of colour. */
function movedAxis({ from, to }: LinearGradient, matrix: Matrix): [Point, Point] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const { a, b, c, d } = invert(matrix);
  const [nx, ny] = [a * dx + b * dy, c * dx + d * dy];
  const reach = (dx * dx + dy * dy) / (nx * nx + ny * ny);
  const [x, y] = apply(matrix, from);
  return [
    [x, y],
    [x + (nx * reach || 0), y + (ny * reach || 0)],
  ];
}
