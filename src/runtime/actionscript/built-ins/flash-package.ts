import type { BuiltIn } from './define';
import { filterClasses } from './filters';
import { matrixClass, pointClass, rectangleClass } from './geometry';
import { colorTransformClass, transformClass } from './transform';

/** SWF 8's `flash.geom` and `flash.filters`, with a clip's `transform`, `filters` and `blendMode`. */
export const flashPackage: BuiltIn = (realm) => {
  const geometry = [matrixClass, pointClass, rectangleClass, colorTransformClass, transformClass];
  for (const builtIn of [...geometry, filterClasses]) builtIn(realm);
};
