import * as runtime from '../../../runtime';
import * as actionScript from '../../../runtime/actionscript';
import * as features from '../../../runtime/features';
import * as flash from '../../../runtime/flash';
import * as globals from '../../../runtime/globals';

/** All that a project can import from outside itself. */
export const PACKAGES = new Map<string, object>([
  ['nine-stones', runtime],
  ['nine-stones/features', features],
  ['nine-stones/actionscript', actionScript],
  ['nine-stones/globals', globals],
  ['nine-stones/flash', flash],
]);
