/** A shape has no clip path. Editors write many that cut nothing, or that only give a fill its outline. */
import { type Path, type Point, type Shape, line } from '../../runtime/symbols/art';
import { artContains } from '../../runtime/symbols/geometry';
import { compact } from '../../swf/read/tidy';

/** A point this near an edge counts as on it. */
const NEAR = 0.5;

/** A shape as it looks through a clip path. It is undefined if their edges cross. */
export function clipped(shape: Shape, clip: readonly Shape[]): Shape | undefined {
  const [inside, edge] = [[areaOf(shape)], [edgeOf(shape)]];
  const window = [...clip.map(areaOf), ...clip.map(edgeOf)];
  const rim = clip.flatMap(({ path }) => pointsAlong(path));
  const isInWindow = pointsAlong(shape.path).every((point) => artContains(window, point));
  const isPierced = rim.some(
    (point) => shape.fill && artContains(inside, point) && !artContains(edge, point),
  );
  if (isInWindow && !isPierced) return shape;
  const [only, other] = clip;
  const fillsWindow = rim.every((point) => artContains([...inside, ...edge], point));
  if (!only || other || shape.stroke || !fillsWindow) return undefined;
  return compact({ ...shape, path: only.path, nonZero: only.nonZero });
}

function areaOf({ path, nonZero }: Shape): Shape {
  return { kind: 'shape', path, nonZero, fill: '#000000' };
}

function edgeOf({ path }: Shape): Shape {
  return line(path, '#000000', 2 * NEAR);
}

/** The end and the middle of each segment. */
function pointsAlong(path: Path): Point[] {
  let [x, y] = [0, 0];
  return path.flatMap((segment): Point[] => {
    const [fromX, fromY, pullX, pullY] = [x, y, segment[1], segment[2]];
    [x, y] = segment[0] === 'Q' ? [segment[3], segment[4]] : [pullX, pullY];
    if (segment[0] === 'M') return [[x, y]];
    const middle: Point =
      segment[0] === 'Q'
        ? [(fromX + 2 * pullX + x) / 4, (fromY + 2 * pullY + y) / 4]
        : [(fromX + x) / 2, (fromY + y) / 2];
    return [middle, [x, y]];
  });
}
