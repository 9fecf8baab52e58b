/** The two ways in which Flash writes where an instance is. */
import type { Instance } from '../timeline/instance';

/** Such as `_level0.tray.ball`, or empty for an instance that is gone. */
export function dotPath(instance: Instance | undefined): string {
  if (!instance) return '';
  const parent = instance.holder;
  return parent ? `${dotPath(parent)}.${instance._name}` : '_level0';
}

/** Such as `/tray/ball`. */
export function slashPath(instance: Instance): string {
  const parent = instance.holder;
  if (!parent) return '/';
  return `${parent.holder ? slashPath(parent) : ''}/${instance._name}`;
}
