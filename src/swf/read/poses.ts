import type { Point } from '../../runtime/symbols/art';
import {
  COLOR_STEPS,
  type ColorTransform,
  type Tint,
  UNCHANGED,
} from '../../runtime/symbols/color';
import type { Effects } from '../../runtime/symbols/effects';
import {
  type Matrix,
  type Transform,
  foldDegrees,
  matrixOf,
  transformOf,
} from '../../runtime/symbols/matrix';
import type { Pose } from '../../runtime/symbols/symbol';
import { FIXED_ONE, FULL_MORPH } from '../format';
import { MOST_DECIMALS, compact, inSteps, rounded, shortest, unless } from './tidy';

/** A pose as a SWF stores it. */
export interface Look {
  readonly matrix: Matrix;
  readonly color: ColorTransform;
  readonly ratio: number;
  readonly isHidden?: boolean;
  readonly effects?: Effects;
}

type Turn = Omit<Transform, 'x' | 'y'>;

/** The pose, with the fewest digits and no defaults, that a SWF would store as this look. */
export function poseFrom({ matrix, color, ratio, isHidden, effects }: Look): Partial<Pose> {
  const { scaleX, scaleY, rotation, skew } = shortestTurn(matrix);
  const [red, green, blue, alpha] = color.multiply;
  const short = (multiplier: number): number => inSteps(multiplier, COLOR_STEPS);
  const tint = compact<Tint>({
    multiply: unless<Tint['multiply']>([1, 1, 1], [short(red), short(green), short(blue)]),
    add: unless(UNCHANGED.add, color.add),
  });
  return compact({
    x: unless(0, matrix.tx),
    y: unless(0, matrix.ty),
    scaleX: unless(1, scaleX),
    scaleY: unless(1, scaleY),
    rotation: unless(0, rotation),
    skew: unless(0, skew),
    alpha: unless(1, short(alpha)),
    tint: unless({}, tint),
    morph: unless(0, inSteps(ratio / FULL_MORPH, FULL_MORPH)),
    visible: unless(true, !isHidden),
    effects,
  });
}

function shortestTurn(matrix: Matrix): Turn {
  const exact = withFlipAsScale(transformOf(matrix));
  const across = (rotation: number): number | undefined => {
    const { a, b } = matrixOf({ rotation });
    return shortestScale([a, b], [matrix.a, matrix.b], 1);
  };
  const down = (rotation: number, skew: number, scaleX: number): number | undefined => {
    const { c, d } = matrixOf({ rotation, skew });
    return shortestScale([c, d], [matrix.c, matrix.d], scaleX);
  };

  // Best of all is no skew. If that takes a longer angle, so be it.
  for (const isSkewed of Math.abs(exact.skew) < 1 ? [false, true] : [true]) {
    const angle = isSkewed ? exact.rotation : exact.rotation + exact.skew / 2;
    for (let decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
      const rotation = rounded(angle, decimals);
      const scaleX = across(rotation);
      if (scaleX === undefined) continue;
      const fitsSkew = (near: number): boolean => down(rotation, near, scaleX) !== undefined;
      const skew = isSkewed ? shortest(exact.rotation + exact.skew - rotation, fitsSkew) : 0;
      const scaleY = skew === undefined ? undefined : down(rotation, skew, scaleX);
      if (skew !== undefined && scaleY !== undefined) return { scaleX, scaleY, rotation, skew };
    }
  }
  return exact;
}

/** The scale, if there is one, at which an axis of length 1 is stored as `target`. */
function shortestScale([x, y]: Point, target: Point, favourite: number): number | undefined {
  const fits = (scale: number): boolean =>
    Math.round(scale * x * FIXED_ONE) === target[0] * FIXED_ONE &&
    Math.round(scale * y * FIXED_ONE) === target[1] * FIXED_ONE;
  if (fits(favourite)) return favourite;
  const nearest = x * target[0] + y * target[1];
  return fits(nearest) ? shortest(nearest, fits) : undefined;
}

/** A flip becomes a negative scale, on whichever axis leaves less to turn. */
function withFlipAsScale({ scaleX, scaleY, rotation, skew }: Transform): Turn {
  // An axis of no length has no angle of its own.
  if (scaleY === 0) return { scaleX, scaleY, rotation, skew: 0 };
  if (scaleX === 0) return { scaleX, scaleY, rotation: skew, skew: 0 };
  if (Math.abs(skew) <= 90) return { scaleX, scaleY, rotation, skew };
  const unflipped = foldDegrees(skew + 180);
  if (Math.abs(rotation) <= 90) return { scaleX, scaleY: -scaleY, rotation, skew: unflipped };
  return { scaleX: -scaleX, scaleY, rotation: foldDegrees(rotation + 180), skew: unflipped };
}
