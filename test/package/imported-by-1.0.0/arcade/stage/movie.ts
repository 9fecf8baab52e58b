import type { MovieDefinition } from 'nine-stones';
import { actionScriptMovie } from 'nine-stones/actionscript';
import * as bell from '../symbols/bell.scripts';
import * as door from '../symbols/door.scripts';
import * as main from './main.scripts';
import { names } from './names';
import { stage } from './stage';

export const movie: MovieDefinition = actionScriptMovie({
  ...stage,
  builtIns: [],
  scripts: { ...main, ...door, ...bell },
  names,
  fileSize: 1530,
});
