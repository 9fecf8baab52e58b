import type { Move } from '../../src/rules/move';
import type { Clip } from '../../src/runtime/timeline/clip';

/** The variables of `_root`, under the original's names. */
export type RootVariables = {
  /** `table[row][column]` is 1 where a stone lies. */
  table: number[][];
  /** The beetle's column and row. */
  xxx: number;
  yyy: number;
  /** The number of the button that is hidden for the beetle. */
  ti: number;
  /** Stones spent. */
  step: number;
  playnow: 'player' | 'computer';
};

/** What the latest move left on the "beetles move" clip. */
export type MoveVariables = Pick<Move, 'dongArray' | 'long' | 'dong' | 'win'>;

export function rootVariables(clip: Clip): RootVariables {
  return clip._root.vars as RootVariables;
}
