import type { Path, Point, Segment } from './art';

export function polygon(points: readonly Point[]): Path {
  return [...points, ...points.slice(0, 1)].map(([x, y], i) => [i === 0 ? 'M' : 'L', x, y]);
}

export function rect(x: number, y: number, width: number, height: number): Path {
  const [right, bottom] = [x + width, y + height];
  return polygon([
    [x, y],
    [right, y],
    [right, bottom],
    [x, bottom],
  ]);
}

export function roundRect(x: number, y: number, width: number, height: number, r: number): Path {
  const [right, bottom] = [x + width - r, y + height - r];
  const corners: Point[] = [
    [right, bottom],
    [x + r, bottom],
    [x + r, y + r],
    [right, y + r],
  ];
  return [
    ['M', x + width, bottom],
    ...corners.flatMap(([cx, cy], quarter): Segment[] => [
      ...quarterArc(cx, cy, r, r, quarter),
      ['L', ...pointOn(corners[(quarter + 1) % 4] ?? [cx, cy], r, r, (quarter + 1) * 4)],
    ]),
  ];
}

export function ellipse(x: number, y: number, rx: number, ry: number): Path {
  return [['M', x + rx, y], ...[0, 1, 2, 3].flatMap((q) => quarterArc(x, y, rx, ry, q))];
}

export function circle(x: number, y: number, radius: number): Path {
  return ellipse(x, y, radius, radius);
}

/** Moves every point of a path, control points included. */
export function mapPath(source: Path, move: (x: number, y: number) => Point): Path {
  return source.map((s) =>
    s[0] === 'Q' ? ['Q', ...move(s[1], s[2]), ...move(s[3], s[4])] : [s[0], ...move(s[1], s[2])],
  );
}

/** Two quadratic curves a quarter, which is how Flash draws its own circles. */
function quarterArc(x: number, y: number, rx: number, ry: number, quarter: number): Segment[] {
  const reach = 1 / Math.cos(Math.PI / 8);
  return [quarter * 4 + 1, quarter * 4 + 3].map((sixteenth) => [
    'Q',
    ...pointOn([x, y], rx * reach, ry * reach, sixteenth),
    ...pointOn([x, y], rx, ry, sixteenth + 1),
  ]);
}

function pointOn([x, y]: Point, rx: number, ry: number, sixteenths: number): Point {
  const angle = (sixteenths * Math.PI) / 8;
  return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
}
