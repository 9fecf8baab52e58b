import {
  ColorTransform,
  Matrix,
  Matrix3D,
  Point,
  Rectangle,
  Vector3D,
} from '../../../src/runtime/flash';

test('each change to a matrix comes after the last, and its inverse undoes them', () => {
  const matrix = new Matrix();
  matrix.translate(1, 0);
  matrix.rotate(Math.PI / 2);
  matrix.scale(2, 3);
  const moved = matrix.transformPoint(new Point(1, 0));
  expect(Point.distance(moved, new Point(0, 6))).toBeCloseTo(0);
  matrix.invert();
  expect(Point.distance(matrix.transformPoint(moved), new Point(1, 0))).toBeCloseTo(0);
});

test('rectangles that only touch do not meet, and an empty one adds nothing', () => {
  const box = new Rectangle(0, 0, 10, 10);
  expect(box.intersects(new Rectangle(10, 0, 5, 5))).toBe(false);
  expect(`${box.intersection(new Rectangle(5, -5, 10, 10))}`).toBe('(x=5, y=0, w=5, h=5)');
  expect(box.union(new Rectangle(50, 50)).equals(box)).toBe(true);
  box.left = 4;
  expect([box.right, box.contains(4, 0), box.contains(10, 0)]).toEqual([10, true, false]);
});

test('a colour leaves alpha alone, and a transform is joined before another', () => {
  const [half, red] = [new ColorTransform(0.5, 0.5, 0.5, 0.5), new ColorTransform()];
  red.color = 0xfe0000;
  half.concat(red);
  expect([half.color, half.redMultiplier, half.alphaMultiplier]).toEqual([0x7f0000, 0, 0.5]);
});

test('a matrix in space turns about a pivot, and is undone by its inverse', () => {
  const [matrix, start] = [new Matrix3D(), new Vector3D(2, 0, 1)];
  matrix.appendRotation(90, Vector3D.Z_AXIS, new Vector3D(1, 0, 0));
  matrix.appendScale(1, 2, 3);
  const moved = matrix.transformVector(start);
  expect(moved.nearEquals(new Vector3D(1, 2, 3), 1e-5)).toBe(true);
  expect(matrix.determinant).toBeCloseTo(6);
  expect(matrix.invert() && matrix.transformVector(moved).nearEquals(start, 1e-5)).toBe(true);
});
