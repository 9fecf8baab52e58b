/** What an instance's effects come to. It is small, so that other features can ask. */
import type { Effects, Filter } from '../../symbols/effects';
import type { Instance } from '../../timeline/instance';

const NONE: Effects = {};

/** An instance's effects now, from the timeline and from scripts. */
export function effectsOf(instance: Instance): Effects {
  return instance.effects ?? NONE;
}

export function filtersOf(instance: Instance): readonly Filter[] {
  return effectsOf(instance).filters ?? [];
}

/** Whether it is kept as a bitmap, on whole pixels. A filter always does that. */
export function isCached(instance: Instance): boolean {
  return filtersOf(instance).length > 0 || Boolean(effectsOf(instance).cacheAsBitmap);
}

/** Whether it is drawn in its own colours, and only its finished picture is tinted and faded. */
export function isFlattened(instance: Instance): boolean {
  return isCached(instance) || effectsOf(instance).blendMode === 'layer';
}

/** When both are cached, a mask works by its alpha, and not by its outline. */
export function isSoftMask(mask: Instance, masked: Instance): boolean {
  return isCached(mask) && isCached(masked) && mask._visible;
}
