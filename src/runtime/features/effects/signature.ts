import type { Effects } from '../../symbols/effects';
import { IDENTITY } from '../../symbols/matrix';
import type { Instance } from '../../timeline/instance';
import type { Masking } from '../masks';
import { lookOf, maskingIn, numbersOf, outlineOf } from '../repainting/look';
import { effectsOf, isSoftMask } from './settings';

const keys = new WeakMap<Effects, string>();
const mapNumbers = new WeakMap<object, number>();
let mapCount = 0;

/** Equal effects have equal keys. A tween or a script makes new ones on each frame, often alike. */
function keyOf(effects: Effects): string {
  const named = (field: string, value: { revision?: number } | undefined): unknown => {
    if (field !== 'map' || !value) return value;
    if (!mapNumbers.has(value)) mapNumbers.set(value, mapCount++);
    return [mapNumbers.get(value), value.revision];
  };
  const key = keys.get(effects) ?? JSON.stringify(effects, named);
  keys.set(effects, key);
  return key;
}

/** Values that are all the same for as long as an instance's picture is, wherever it is put. */
export function signatureOf(instance: Instance, masks: Masking | undefined): unknown[] {
  const values: unknown[] = [];
  const visited = new Set<Instance>();

  function addContent(holder: Instance): void {
    values.push(keyOf(effectsOf(holder)), holder.scrolling?.window, holder.children.length);
    for (const value of lookOf(holder)) values.push(value);
    if (masks) addMasking(holder, masks);
    for (const child of holder.children) addPlaced(child);
  }

  function addPlaced(child: Instance): void {
    const { multiply, add } = child.colorTransform;
    values.push(child.depth, child._visible, ...numbersOf(child.matrix), ...multiply, ...add);
    if (masks?.clipDepthOf(child) !== undefined)
      for (const value of outlineOf(child, IDENTITY)) values.push(value);
    else if (child._visible) addContent(child);
  }

  function addMasking(holder: Instance, masking: Masking): void {
    for (const value of maskingIn(holder, masking)) values.push(value);
    values.push(masking.maskedBy.has(holder));
    const mask = masking.maskOf.get(holder);
    if (!mask || visited.has(mask)) return;
    // A mask may hold what it masks.
    visited.add(mask);
    values.push(...numbersOf(holder.stageMatrix));
    if (isSoftMask(mask, holder)) addPlaced(mask);
  }

  addContent(instance);
  return values;
}
