import { toNumber } from '../convert';
import { adoptFunction } from '../functions';
import { HIDDEN, PERMANENT, READ_ONLY, defineValue } from '../properties';
import { type BuiltIn, define, defineObject } from './define';

const DICE_RANGE = 2 ** 31;

export const mathObject: BuiltIn = (realm) => {
  const { SQRT2, SQRT1_2, PI, LOG2E, LOG10E, LN2, LN10, E } = Math;
  const math = defineObject('Math', {});
  define(math, { SQRT2, SQRT1_2, PI, LOG2E, LOG10E, LN2, LN10, E }, HIDDEN | PERMANENT | READ_ONLY);
  // Before SWF 7 undefined is 0, but an argument that is left out is not.
  const missing = NaN;

  // These are called in the tightest loops, so they go without the wrapper that `define` adds.
  const add = (name: string, method: (...args: unknown[]) => number): void =>
    defineValue(math, realm.spell(name, true), adoptFunction(method), HIDDEN | PERMANENT);

  const { abs, sin, cos, tan, exp, log, sqrt, floor, ceil, atan, asin, acos } = Math;
  const round = (x: number): number => Math.floor(x + 0.5);
  const ofOne = { abs, sin, cos, tan, exp, log, sqrt, round, floor, ceil, atan, asin, acos };
  for (const [name, work] of Object.entries(ofOne)) {
    add(name, (...args) => {
      const x = args.length > 0 ? toNumber(args[0]) : missing;
      // Flash converts a second argument too, which its `valueOf` can tell.
      if (args.length > 1) toNumber(args[1]);
      return work(x);
    });
  }

  const { min, max, atan2 } = Math;
  const pow = (x: number, y: number): number =>
    x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y;
  for (const [name, work] of Object.entries({ min, max, atan2, pow })) {
    add(name, (...args) => {
      if (args.length === 0) return work === min || work === max ? (work as typeof min)() : NaN;
      return work(toNumber(args[0]), args.length > 1 ? toNumber(args[1]) : missing);
    });
  }

  define(math, {
    random(...args: unknown[]) {
      args.slice(0, 2).forEach(toNumber);
      return realm.movie.random(DICE_RANGE) / DICE_RANGE;
    },
  });
};
