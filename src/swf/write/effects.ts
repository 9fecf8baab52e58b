import { BLEND_MODES, type Effects } from '../../runtime/symbols/effects';
import { Bytes } from '../bytes';
import { filterList } from '../filters';
import { isSame } from '../read/tidy';

export type EffectFields = Partial<Record<'filters' | 'blendMode' | 'cacheAsBitmap', Bytes>>;

/** The fields, in their order, that take an instance from some effects to others. */
export function effectFields(effects: Effects = {}, before: Effects = {}): EffectFields {
  const { filters = [], blendMode = 'normal', cacheAsBitmap = false } = effects;
  if (effects.opaqueBackground)
    throw new RangeError('Before SWF 11, only a script can give an instance a background');
  return {
    ...(!isSame(filters, before.filters ?? []) && { filters: filterList(filters) }),
    ...(blendMode !== (before.blendMode ?? 'normal') && {
      blendMode: new Bytes().u8(BLEND_MODES.indexOf(blendMode) + 1),
    }),
    ...(cacheAsBitmap !== (before.cacheAsBitmap ?? false) && {
      cacheAsBitmap: new Bytes().u8(Number(cacheAsBitmap)),
    }),
  };
}
