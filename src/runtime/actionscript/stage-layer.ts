/**
 * `_x`, `_parent` and their like belong to every object of the stage, whatever its class. They lie on
 * a layer between the object and its class's prototype, which scripts never see.
 */
import type { Instance } from '../timeline/instance';
import { running } from './realm';
import { STAGE_PROPERTIES } from './stage-properties';
import { LAYER, type ScriptObject, bareObject, instanceIn, linkOf } from './value';

const layers = new WeakMap<object, ScriptObject>();

/** An accessor whose name a script can take for a variable. */
export function replaceable(
  name: string,
  get: (instance: Instance) => unknown,
): PropertyDescriptor {
  return {
    configurable: true,
    get(this: unknown) {
      const instance = instanceIn(this);
      return instance && get(instance);
    },
    set(this: object, value: unknown) {
      Reflect.defineProperty(this, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  };
}

/** What a stage object of a class inherits from. */
export function layerOver(prototype: ScriptObject | null): ScriptObject {
  const key = prototype ?? running;
  const known = layers.get(key);
  if (known) return known;
  const layer = bareObject(prototype);
  layer[LAYER] = layer;
  for (const [name, property] of Object.entries(STAGE_PROPERTIES)) {
    Reflect.defineProperty(layer, name, {
      get(this: unknown) {
        const link = linkOf(this);
        return link && property.get(link.instance);
      },
      set(this: unknown, value: unknown) {
        const link = linkOf(this);
        if (link) property.set?.(link.instance, value);
      },
    });
  }
  for (const [name, get] of Object.entries(running.relatives))
    Reflect.defineProperty(layer, name, replaceable(name, get));
  layers.set(key, layer);
  return layer;
}
