import type { MovieDefinition } from 'nine-stones';
import { scripts } from './scripts';
import { bubble, main } from './symbols';

export const definition: MovieDefinition = {
  width: 320,
  height: 180,
  frameRate: 24,
  background: '#1b5259',
  root: main,
  // "Export for ActionScript": what attachMovie can find.
  exports: [bubble],
  scripts,
};
