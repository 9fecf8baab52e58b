/** The two ways in which Flash writes where an instance is. */
import { numberOfLevel } from '../features/loading/levels';
import type { Instance } from '../timeline/instance';

/** Such as `_level0.tray.ball`, or empty for an instance that is gone. */
export function dotPath(instance: Instance | undefined): string {
  if (!instance) return '';
  const parent = instance.holder;
  return parent ? `${dotPath(parent)}.${instance._name}` : `_level${numberOfLevel(instance)}`;
}

/** Such as `/tray/ball`, or above level 0 `_level1/tray/ball`. */
export function slashPath(instance: Instance): string {
  const { holder, movie } = instance;
  if (!holder) return instance === movie.root ? '/' : dotPath(instance);
  return `${holder === movie.root ? '' : slashPath(holder)}/${instance._name}`;
}
