import type { BuiltIn } from './define';
import { effectProperties } from './effects';
import { externalInterfaceClass } from './external-interface';
import { filterClasses } from './filters';
import { matrixClass, pointClass, rectangleClass } from './geometry';
import { colorTransformClass, transformClass } from './transform';

/** SWF 8's `flash` package, with a clip's `transform`, `filters` and other effects. */
export const flashPackage: BuiltIn = (realm) => {
  const geometry = [matrixClass, pointClass, rectangleClass, colorTransformClass, transformClass];
  for (const builtIn of [...geometry, filterClasses, effectProperties, externalInterfaceClass])
    builtIn(realm);
};
