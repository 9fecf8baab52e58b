/**
 * The arctangent as Ruffle works it out, by the method and coefficients of Sun's fdlibm. A browser's own
 * may differ in the last bit, which shows in a traced angle.
 */

/** The odd and the even coefficients of the polynomial, highest first. */
const ODD = [
  0.016285820115365782, 0.049768779946159324, 0.06661073137387531, 0.09090887133436507,
  0.14285714272503466, 0.3333333333333293,
];
const EVEN = [
  -0.036531572744216916, -0.058335701337905735, -0.0769187620504483, -0.11111110405462356,
  -0.19999999999876483,
];
const REST_OF_PI = 1.2246467991473532e-16;

/** From a value up, a known arctangent in two parts, and the tangent of the angle that is left. */
const RANGES: readonly [from: number, angle: number, rest: number, left: (x: number) => number][] =
  [
    [39 / 16, Math.PI / 2, REST_OF_PI / 2, (x) => -1 / x],
    [19 / 16, 0.982793723247329, 1.3903311031230998e-17, (x) => (x - 1.5) / (1 + 1.5 * x)],
    [11 / 16, Math.PI / 4, REST_OF_PI / 4, (x) => (x - 1) / (x + 1)],
    [7 / 16, 0.4636476090008061, 2.2698777452961687e-17, (x) => (2 * x - 1) / (2 + x)],
  ];

const { atan2: exactAtEdges } = Math;

export function atan(value: number): number {
  if (value < 0) return -atan(-value);
  const [, angle, rest = 0, left] = RANGES.find(([from]) => value >= from) ?? [];
  const x = left ? left(value) : value;
  const square = x * x;
  const fourth = square * square;
  const sum = (terms: number[]): number => terms.reduce((all, term) => term + fourth * all);
  const excess = x * (square * sum(ODD) + fourth * sum(EVEN));
  return angle === undefined ? x - excess : angle - (excess - rest - x);
}

export function atan2(y: number, x: number): number {
  const slope = Math.abs(y / x);
  if (!(slope > 2 ** -60 && slope < 2 ** 60)) return exactAtEdges(y, x);
  const angle = atan(slope);
  return Math.sign(y) * (x > 0 ? angle : Math.PI - (angle - REST_OF_PI));
}
