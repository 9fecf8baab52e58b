import type { MovieDefinition } from 'nine-stones';
import {
  actionScriptMovie,
  flashPackage,
  sharedObjectClass,
  soundClass,
  systemObjects,
  xmlClasses,
} from 'nine-stones/actionscript';
import * as bell from '../symbols/bell.scripts';
import * as door from '../symbols/door.scripts';
import * as main from './main.scripts';
import { stage } from './stage';

export const movie: MovieDefinition = actionScriptMovie({
  ...stage,
  builtIns: [flashPackage, sharedObjectClass, soundClass, systemObjects, xmlClasses],
  scripts: { ...main, ...door, ...bell },
  fileSize: 6970,
});
