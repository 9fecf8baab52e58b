import { paintsItself } from '../../player/extension';
import type { Art } from '../../symbols/art';
import type { ColorTransform } from '../../symbols/color';
import type { Matrix } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';
import { type Masking, eachArtOf } from '../masks';

/** Values that are all the same for as long as a picture is. */
export type Look = readonly unknown[];

export const PLAIN: Look = [];

/** The bitmaps in some art whose pixels a script can change. */
const changeable = new WeakMap<readonly Art[], { readonly revision: number }[]>();

export function isSame(a: Look, b: Look): boolean {
  return a === b || (a.length === b.length && a.every((value, at) => value === b[at]));
}

export function isSameColor(a: ColorTransform, b: ColorTransform): boolean {
  return a === b || (isSame(a.multiply, b.multiply) && isSame(a.add, b.add));
}

export function numbersOf({ a, b, c, d, tx, ty }: Matrix): Look {
  return [a, b, c, d, tx, ty];
}

/** That of its own art, apart from its children. */
export function lookOf(instance: Instance): Look {
  if (paintsItself(instance)) return instance.look;
  const { art } = instance;
  let bitmaps = changeable.get(art);
  if (!bitmaps) {
    const fills = art.map((item) => item.kind === 'shape' && item.fill);
    bitmaps = fills.flatMap((fill) =>
      typeof fill === 'object' && fill.kind === 'bitmapData' ? fill.bitmap : [],
    );
    changeable.set(art, bitmaps);
  }
  return bitmaps.length > 0 ? [art, ...bitmaps.map(({ revision }) => revision)] : [art];
}

/** Which depths inside it are masked, and what its own mask looks like. */
export function maskingIn(instance: Instance, masks: Masking): Look {
  const mask = masks.maskOf.get(instance);
  let look = mask ? outlineOf(mask, mask.stageMatrix) : PLAIN;
  for (const child of instance.children) {
    const clipDepth = masks.clipDepthOf(child);
    if (clipDepth !== undefined) look = [...look, child.depth, clipDepth];
  }
  return look;
}

export function outlineOf(mask: Instance, matrix: Matrix): Look {
  const look: unknown[] = [];
  eachArtOf(mask, matrix, (art, inner) => look.push(art, ...numbersOf(inner)));
  return look;
}
