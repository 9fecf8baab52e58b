/** What a movie draws, as hashes. They are made of its art and its poses, so every machine gets the same. */
import { maskingOf } from '../../runtime/features/masks';
import type { BitmapData } from '../../runtime/features/pixels/bitmap-data';
import { type Look, isSame } from '../../runtime/features/repainting/look';
import { isField } from '../../runtime/features/text/focus';
import type { TextField } from '../../runtime/features/text/text-field';
import type { Art } from '../../runtime/symbols/art';
import type { Instance } from '../../runtime/timeline/instance';
import { hashOfText, mixed } from '../plays/hash';
import { shapesOfField } from './lettering';

/** Numbers count to this many parts in one, so that their last bits do not. */
const GRAIN = 4096;

const hashes = new WeakMap<object, number>();
const pixelsIn = new WeakMap<readonly Art[], readonly BitmapData[]>();
const changing = new WeakMap<object, { readonly look: Look; readonly hash: number }>();

/**
 * Of an instance's own art, its look, and the plain art inside it. What scripts can see inside it has
 * a hash of its own. A symbol whose art never changes counts by its name, and is given to `onArt`.
 */
export function drawingOf(
  instance: Instance,
  onArt: (symbol: string, hash: number) => void,
): number {
  const { symbol, matrix, art } = instance;
  const bitmaps = bitmapsIn(art);
  const isStill =
    (symbol.kind === 'graphic' || symbol.kind === 'staticText') && bitmaps.length === 0;
  if (isStill) onArt(symbol.name, hashOf(art));
  let hash = mixed(hashOfText(symbol.name), isStill ? 0 : hashOf(art));
  for (const bitmap of bitmaps) hash = mixed(hash, hashOfPixels(bitmap));
  if (isField(instance)) hash = mixed(hash, hashOfField(instance));
  // Where scripts can see it, its place is in the state. That keeps this the same while it only moves.
  const pose = instance.isScriptable
    ? [
        matrix.a * matrix.c + matrix.b * matrix.d,
        Math.sign(matrix.a * matrix.d - matrix.b * matrix.c),
      ]
    : [matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty];
  const masks = maskingOf(instance.movie);
  const look = [instance.colorTransform, instance.effects, instance.scrolling?.window];
  const masking = [
    masks?.clipDepthOf(instance) !== undefined,
    masks?.maskOf.has(instance) === true,
  ];
  for (const part of [...pose, ...look, ...masking]) hash = mixed(hash, hashOf(part));
  for (const child of instance.children) {
    if (!child._visible) continue;
    hash = mixed(
      hash,
      child.isScriptable ? hashOfText(child.symbol.name) : drawingOf(child, onArt),
    );
  }
  return hash;
}

/** Of data that never changes. */
export function hashOf(value: unknown): number {
  if (typeof value === 'number') return mixed(1, Math.round(value * GRAIN));
  if (typeof value === 'string') return hashOfText(value);
  if (typeof value !== 'object' || value === null) return value === true ? 1 : 0;
  let hash = hashes.get(value);
  if (hash !== undefined) return hash;
  hash = 2;
  // Its pixels are read apart.
  if ('revision' in value) return hash;
  if (Array.isArray(value)) {
    for (const item of value) hash = mixed(hash, hashOf(item));
    // A path's segments are many, and each is met once.
    if (typeof value[0] !== 'object') return hash;
  } else {
    // A sum, since the order of the members means nothing.
    for (const [name, member] of Object.entries(value))
      if (member !== undefined) hash = (hash + hashOfText(name, hashOf(member))) >>> 0;
  }
  hashes.set(value, hash);
  return hash;
}

function bitmapsIn(art: readonly Art[]): readonly BitmapData[] {
  let bitmaps = pixelsIn.get(art);
  if (!bitmaps) {
    const fills = art.map((item) => item.kind === 'shape' && item.fill);
    bitmaps = fills.flatMap((fill) =>
      typeof fill === 'object' && fill.kind === 'bitmapData' ? fill.bitmap : [],
    );
    pixelsIn.set(art, bitmaps);
  }
  return bitmaps;
}

function hashOfPixels(bitmap: BitmapData): number {
  return whileLooking(bitmap, [bitmap.revision], () => {
    const { buffer, byteOffset, length } = bitmap.data;
    const words = new Int32Array(buffer, byteOffset, length / 4);
    let hash = 0;
    for (let at = 0; at < words.length; at++) hash = mixed(hash, words[at] as number);
    return hash;
  });
}

function hashOfField(field: TextField): number {
  return whileLooking(field, field.look, () => hashOf(shapesOfField(field)));
}

function whileLooking(thing: object, look: Look, work: () => number): number {
  const known = changing.get(thing);
  if (known && isSame(known.look, look)) return known.hash;
  const hash = work();
  changing.set(thing, { look, hash });
  return hash;
}
