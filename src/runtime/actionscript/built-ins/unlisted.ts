import { defineValue } from '../properties';
import { LAYER, bareObject } from '../value';
import type { BuiltIn } from './define';
import { OPTIONAL_GLOBALS } from './optional';

/**
 * A script may ask for more than `import` listed: someone has changed it, or it found a way to
 * `_global` that could not be foreseen. The missing names lie on a layer beneath `_global`, and warn.
 */
export const warnOfUnlisted: BuiltIn = (realm) => {
  const layer = bareObject();
  layer[LAYER] = layer;
  for (const [builtIn, names] of Object.entries(OPTIONAL_GLOBALS)) {
    for (const name of names) {
      const key = realm.spell(name, true);
      if (key in realm.global) continue;
      Reflect.defineProperty(layer, key, {
        configurable: true,
        get(): undefined {
          Reflect.deleteProperty(layer, key);
          realm.movie.warn(`"${name}" needs \`${builtIn}\` among the movie's builtIns`);
        },
        set(this: object, value: unknown) {
          defineValue(this, key, value);
        },
      });
    }
  }
  Reflect.setPrototypeOf(realm.global, layer);
};
