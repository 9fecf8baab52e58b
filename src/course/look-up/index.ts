import { CLIPS } from './clips';
import type { Topics } from './entry';
import { FEATURES } from './features';
import { IMPORTED } from './imported';

export interface Table {
  readonly title: string;
  readonly introduction: string;
  /** The titles of an entry's `runtime` and `stock`. */
  readonly columns: readonly [string, string];
  readonly topics: Topics;
}

export const BY_HAND: Table = {
  title: 'Porting by hand',
  introduction:
    'On our runtime, `clip` is the clip that a script is handed. On CreateJS, `this` is that clip, as in an HTML5 Canvas export, and `lib` holds the library’s classes. `mc` is any other clip. Names such as `keys`, `setMask` and `Color` come from `nine-stones/features`.',
  columns: ['Our runtime', 'Plain CreateJS'],
  topics: { ...CLIPS, ...FEATURES },
};

export const AS_IMPORTED: Table = {
  title: 'Reading an imported script',
  introduction:
    'What `import` writes keeps ActionScript’s names: `mc._x`, `Key.isDown` and `mc.setMask` stay as they were. Where JavaScript would mean something else, it calls a helper from `nine-stones/actionscript`. The rows are for SWF 6 unless they say otherwise. `missing` is a variable that was never set. Where a note says “List”, the page carries that built-in only if `builtIns` in `stage/movie.ts` has it; `import` lists those that the scripts use.',
  columns: ['Imported', 'Plain JavaScript'],
  topics: IMPORTED,
};

export const LOOK_UP: readonly Table[] = [BY_HAND, AS_IMPORTED];
