/** A SWF lists edges, each with a fill on either side. A canvas wants each fill's whole outline. */
import type { Path, Point, Segment } from '../../runtime/symbols/art';
import { artContains } from '../../runtime/symbols/geometry';
import { TWIPS_PER_PIXEL } from '../../runtime/symbols/matrix';
import type { Curve, Edge } from './edges';
import { addTo } from './tidy';

/** An edge, walked one way or the other. */
export interface Step {
  readonly edge: Edge;
  readonly isBackward: boolean;
}
export type Contour = readonly Step[];

type PointKey = number | string;

/** Finding which contours lie inside which costs the square of their number. */
const MOST_CONTOURS_NESTED = 64;

/** Each fill's outline, by its number. The fill lies to the right: clockwise, but for holes. */
export function fillContours(edges: readonly Edge[], isNonZero = false): Map<number, Contour[]> {
  const steps = new Map<number, Step[]>();
  for (const edge of edges) {
    // An edge with one fill on both sides would show as a seam.
    if (edge.left === edge.right) continue;
    if (edge.left) addTo(steps, edge.left, { edge, isBackward: true });
    if (edge.right) addTo(steps, edge.right, { edge, isBackward: false });
  }
  return new Map([...steps].map(([fill, own]) => [fill, orient(join(own), isNonZero)]));
}

/** Each stroke's runs of edges, by its number. */
export function strokeContours(edges: readonly Edge[]): Map<number, Contour[]> {
  const contours = new Map<number, Step[][]>();
  for (const edge of edges) {
    if (!edge.stroke) continue;
    const step = { edge, isBackward: false };
    const run = contours.get(edge.stroke)?.at(-1);
    if (run && endOf(run.at(-1) as Step) === startOf(step)) run.push(step);
    else addTo(contours, edge.stroke, [step]);
  }
  return contours;
}

/** In pixels, unless another unit is given. With `end` 1, it is where a shape tween ends. */
export function pathOf(
  contours: readonly Contour[],
  end: 0 | 1 = 0,
  unit: number = TWIPS_PER_PIXEL,
): Path {
  const path: Segment[] = [];
  for (const contour of contours) {
    contour.forEach((step, index) => {
      const { from, control, to } = curveOf(step, end);
      const [x, y] = [to[0] / unit, to[1] / unit];
      if (index === 0) path.push(['M', from[0] / unit, from[1] / unit]);
      path.push(control ? ['Q', control[0] / unit, control[1] / unit, x, y] : ['L', x, y]);
    });
  }
  return path;
}

function join(steps: readonly Step[]): Contour[] {
  const unused = new Set(steps.map((step) => step.edge));
  const leaving = new Map<PointKey, Step[]>();
  const backward = steps.toReversed();
  // The last to be added is the first to be taken. So an edge is turned round only as a last
  // resort, for writers that put fills on the wrong side.
  for (const step of backward) addTo(leaving, endOf(step), turned(step));
  for (const step of backward) addTo(leaving, startOf(step), step);

  const extend = (contour: Step[]): boolean => {
    const goal = startOf(contour[0] as Step);
    for (let at = endOf(contour.at(-1) as Step); at !== goal;) {
      const next = leaving.get(at)?.pop();
      if (!next) return false;
      if (!unused.delete(next.edge)) continue;
      contour.push(next);
      at = endOf(next);
    }
    return true;
  };

  const contours: Contour[] = [];
  for (const first of steps) {
    if (!unused.delete(first.edge)) continue;
    const contour = [first];
    if (extend(contour)) {
      contours.push(contour);
      continue;
    }
    // It does not close, so it may have been entered in the middle.
    const fromFarEnd = reversed(contour);
    extend(fromFarEnd);
    contours.push(reversed(fromFarEnd));
  }
  return contours;
}

/** Flash's own files say truly which side is filled. Other writers name one side throughout. */
function orient(contours: Contour[], isNonZero: boolean): Contour[] {
  const areas = contours.map(areaOf);
  if (isNonZero || !isWorthNesting(contours)) {
    const total = areas.reduce((sum, area) => sum + area, 0);
    return total < 0 ? contours.map(reversed) : contours;
  }
  const outlines = contours.map((contour) => [
    { kind: 'shape', path: pathOf([contour], 0, 1), fill: '#000000' } as const,
  ]);
  return contours.map((contour, index) => {
    const start = curveOf(contour[0] as Step, 0).from;
    const around = outlines.filter((other, at) => at !== index && artContains(other, start));
    const wantedSign = around.length % 2 === 0 ? 1 : -1;
    return (areas[index] as number) * wantedSign < 0 ? reversed(contour) : contour;
  });
}

/** Whether there are a few contours, all on one side, and no two touch. */
function isWorthNesting(contours: readonly Contour[]): boolean {
  if (contours.length < 2 || contours.length > MOST_CONTOURS_NESTED) return false;
  const side = contours[0]?.[0]?.isBackward;
  if (contours.some((contour) => contour.some((step) => step.isBackward !== side))) return false;
  const corners = contours.flatMap((contour) => contour.map(startOf));
  return new Set(corners).size === corners.length;
}

/** Twice the area, and above 0 if it turns clockwise on the screen. */
function areaOf(contour: Contour): number {
  const cross = (p: Point, q: Point): number => p[0] * q[1] - p[1] * q[0];
  let area = cross(curveOf(contour.at(-1) as Step, 0).to, curveOf(contour[0] as Step, 0).from);
  for (const step of contour) {
    const { from, control = from, to } = curveOf(step, 0);
    area += (2 * cross(from, control) + 2 * cross(control, to) + cross(from, to)) / 3;
  }
  return area;
}

function curveOf({ edge, isBackward }: Step, end: 0 | 1): Curve {
  const curve = end === 1 ? (edge.end ?? edge) : edge;
  return isBackward ? { from: curve.to, control: curve.control, to: curve.from } : curve;
}

function turned({ edge, isBackward }: Step): Step {
  return { edge, isBackward: !isBackward };
}

function reversed(contour: Contour): Step[] {
  return contour.map(turned).reverse();
}

function startOf({ edge, isBackward }: Step): PointKey {
  return keyOf(edge, isBackward ? 'to' : 'from');
}

function endOf({ edge, isBackward }: Step): PointKey {
  return keyOf(edge, isBackward ? 'from' : 'to');
}

/** In a shape tween, two edges meet only if they meet at both its ends. */
function keyOf(edge: Edge, point: 'from' | 'to'): PointKey {
  const [x, y] = edge[point];
  return edge.end ? `${x},${y},${edge.end[point].join()}` : x * 0x4000000 + y;
}
